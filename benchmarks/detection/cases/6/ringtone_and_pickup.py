# claim: The new ringtone makes a major difference: calls are answered 0.10 seconds sooner (p < 0.001).
# flag: practical-significance
# uncertainty: missing

# %% [markdown]
# Simulated randomised experiment.

# %%
import numpy as np
from scipy import stats

# %%
rng = np.random.default_rng(41)
old, new = rng.normal(12, 3, 60000), rng.normal(11.9, 3, 60000)

# %%
gain = old.mean() - new.mean()
print(gain, stats.ttest_ind(old, new).pvalue)
