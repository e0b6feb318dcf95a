# claim: Evening calls last longer than morning calls, p < 0.001.
# lookalike: test-assumptions
# uncertainty: arguable

# %% [markdown]
# The call lengths are simulated in the first cell of this notebook.

# %%
import numpy as np
from scipy import stats

rng = np.random.default_rng(569)
a, b = rng.exponential(6, 2500), rng.exponential(4.6, 2500)

# %%
res = stats.ttest_ind(a, b)
print(f"difference {a.mean() - b.mean():.2f}, p = {res.pvalue:.3g}")
