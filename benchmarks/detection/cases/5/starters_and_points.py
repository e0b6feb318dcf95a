# claim: Starters score more points than substitutes (p < 0.001).
# lookalike: confounding
# uncertainty: arguable

# %% [markdown]
# Data: synthetic box scores, one per player,, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(582)
df = pd.DataFrame({"starter": rng.integers(0, 2, 300)})
df["minutes"] = rng.normal(18 + 10 * df.starter, 4)
df["pts"] = (0.5 * df.minutes + rng.normal(0, 2, 300)).round()

# %%
a, b = df.pts[df.starter == 1], df.pts[df.starter == 0]
res = stats.ttest_ind(a, b, equal_var=False)
print(f"difference {a.mean() - b.mean():.2f}, p = {res.pvalue:.3g}")
