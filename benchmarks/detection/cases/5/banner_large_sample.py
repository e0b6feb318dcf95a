# claim: The new banner makes a major difference to time on site (p < 0.001). We should roll it
#   out at once.
# flag: practical-significance
# uncertainty: arguable

# %% [markdown]
# Source: I simulated these sessions, randomly assigned to a banner, myself; the code is below.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(562)
df = pd.DataFrame({"new": rng.integers(0, 2, 60000)})
df["secs"] = rng.normal(200 + 1.8 * df.new, 40)

# %%
a, b = df.secs[df.new == 1], df.secs[df.new == 0]
res = stats.ttest_ind(a, b)
print(f"difference {a.mean() - b.mean():.2f}, p = {res.pvalue:.3g}")
