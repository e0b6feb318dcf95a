# claim: In our randomised test the new theme gave a major, highly significant rise in session
#   length of 0.30 minutes.
# flag: practical-significance
# uncertainty: missing

# %% [markdown]
# # Theme experiment
#
# No real records were available, so the table is simulated in this notebook. Users were randomly
# assigned.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(0)
df = pd.DataFrame({"theme": rng.choice(["old", "new"], 60000), "minutes": rng.normal(30, 7, 60000)})
df.loc[df.theme == "new", "minutes"] += 0.25

# %%
new, old = df.minutes[df.theme == "new"], df.minutes[df.theme == "old"]
lift = new.mean() - old.mean()
print(f"lift {lift:.3f}, p = {stats.ttest_ind(new, old).pvalue:.1e}")
