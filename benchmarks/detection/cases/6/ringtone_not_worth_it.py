# claim: Calls are answered 0.10 seconds sooner, which is statistically significant but too small to matter.
# lookalike: practical-significance
# uncertainty: given

# %% [markdown]
# Simulated randomised experiment.

# %%
import numpy as np
from scipy import stats

# %%
rng = np.random.default_rng(89)
old, new = rng.normal(12, 3, 50000), rng.normal(11.9, 3, 50000)

# %%
gain = old.mean() - new.mean()
print(gain, stats.ttest_ind(old, new).confidence_interval())
