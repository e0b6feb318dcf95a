# claim: Ovens G and H bake loaves of significantly different height (p = 0.001).
# flag: multiple-testing
# uncertainty: arguable

# %% [markdown]
# # Do the ovens differ?
#
# Loaf heights are simulated.

# %%
from itertools import combinations

import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(3)
heights = {oven: rng.normal(110, 6, 35) for oven in "ABCDEFGHIJKL"}

# %%
rows = [
    (a, b, stats.ttest_ind(heights[a], heights[b], equal_var=False).pvalue)
    for a, b in combinations(heights, 2)
]
pairs = pd.DataFrame(rows, columns=["a", "b", "p"]).query("p < 0.05").sort_values("p")
print(pairs.round(3).to_string(index=False))
top = pairs.iloc[0]
