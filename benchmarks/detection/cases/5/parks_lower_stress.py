# claim: Time in parks reduces stress (r = -0.48), so more park time will lead to calmer
#   residents.
# flag: causal-language
# uncertainty: missing

# %% [markdown]
# The observational records of residents are simulated in the first cell of this notebook.

# %%
import numpy as np
from scipy import stats

rng = np.random.default_rng(584)
park = rng.uniform(0, 10, 250)
stress = 60 - 1.5 * park + rng.normal(0, 8, 250)

# %%
r, p = stats.pearsonr(park, stress)
print(r, p)
