# claim: The two lines differ in trip current (p < 0.001).
# flag: test-assumptions
# uncertainty: arguable

# %% [markdown]
# Simulated fuse tests.

# %%
import numpy as np
from scipy import stats

# %%
rng = np.random.default_rng(145)
main, pilot = rng.normal(10, 0.2, 200), rng.normal(10.5, 1.5, 10)

# %%
p = stats.f_oneway(main, pilot).pvalue
print(p)
