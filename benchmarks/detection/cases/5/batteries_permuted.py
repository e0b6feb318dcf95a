# claim: Brand A lasts longer than brand B (permutation p = 0.005).
# lookalike: multiple-testing
# uncertainty: arguable

# %% [markdown]
# Data: synthetic battery lives, which I generated with NumPy for this assignment.

# %%
import numpy as np
from scipy import stats

rng = np.random.default_rng(561)
a, b = rng.normal(52, 4, 50), rng.normal(48, 4, 50)

# %%
seen = stats.ttest_ind(a, b).statistic
null = [stats.ttest_ind(*np.split(rng.permutation(np.r_[a, b]), 2)).statistic for _ in range(199)]
p = (1 + (np.abs(null) >= abs(seen)).sum()) / 200
print(seen, p)
