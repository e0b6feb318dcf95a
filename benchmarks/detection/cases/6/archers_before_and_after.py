# claim: Scores did not change significantly after the clinic (p = 0.51).
# flag: test-assumptions
# uncertainty: arguable

# %% [markdown]
# Simulated scores for 25 archers.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(43)
df = pd.DataFrame({"archer": range(25), "before": rng.normal(250, 25, 25)})
df["after"] = df.before + rng.normal(5, 4, 25)

# %%
t, p = stats.ttest_ind(df["before"], df["after"])
print(t, p)
