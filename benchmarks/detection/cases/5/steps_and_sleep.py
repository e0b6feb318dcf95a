# claim: Step count is an important predictor of sleep (r = 0.035, highly significant).
# flag: practical-significance
# uncertainty: missing

# %% [markdown]
# The fitness records are simulated in the first cell of this notebook.

# %%
import numpy as np
from scipy import stats

rng = np.random.default_rng(563)
steps = rng.normal(8000, 1800, 30000)
sleep = 7 + steps * 0.00002 + rng.normal(0, 1, 30000)

# %%
r, p = stats.pearsonr(steps, sleep)
print(r, p)
