# claim: Claim sizes do not differ significantly between the branches (p = 0.32).
# flag: test-assumptions
# uncertainty: arguable

# %% [markdown]
# The insurance claims are simulated in the first cell of this notebook.

# %%
import numpy as np
from scipy import stats

rng = np.random.default_rng(566)
a, b = rng.lognormal(7.5, 2, 13), rng.lognormal(6, 2, 13)

# %%
res = stats.ttest_ind(a, b, equal_var=False)
print(f"difference {a.mean() - b.mean():.2f}, p = {res.pvalue:.3g}")
print("skew", stats.skew(a).round(1), stats.skew(b).round(1))
