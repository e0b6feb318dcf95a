# claim: Baskets differed significantly under the new signs in 3 branches.
# flag: multiple-testing
# uncertainty: arguable

# %% [markdown]
# Simulated baskets from a randomised signage test.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(140)
df = pd.DataFrame(
    {
        "branch": np.repeat(range(50), 60),
        "signs": rng.integers(0, 2, 3000),
        "basket": rng.normal(40, 8, 3000),
    }
)

# %%
found = []
for branch, g in df.groupby("branch"):
    if (
        stats.ttest_ind(g.basket[g.signs == 1], g.basket[g.signs == 0], equal_var=False).pvalue
        < 0.05
    ):
        found.append(branch)
print(len(found), found)
