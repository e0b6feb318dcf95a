# claim: The two suppliers' bolts differ in strength (p = 0.0036).
# flag: test-assumptions
# uncertainty: arguable

# %% [markdown]
# Source: I simulated these bolt strengths myself; the code is below.

# %%
import numpy as np
from scipy import stats

rng = np.random.default_rng(565)
a, b = rng.normal(507, 40, 12), rng.normal(500, 6, 150)

# %%
res = stats.ttest_ind(a, b)
print(f"difference {a.mean() - b.mean():.2f}, p = {res.pvalue:.3g}")
