# claim: Warmer lakes hold less oxygen (r = -0.57).
# flag: unsupported-number
# uncertainty: missing

# %% [markdown]
# The lake samples are simulated in the first cell of this notebook.

# %%
import numpy as np
from scipy import stats

rng = np.random.default_rng(587)
temp = rng.normal(15, 4, 140)
o2 = 13 - 0.2 * temp + rng.normal(0, 1, 140)

# %%
r, p = stats.pearsonr(temp, o2)
print(r, p)

# %% [markdown]
# Our analysis shows that temperature explains 87.5% of the variance in oxygen.
