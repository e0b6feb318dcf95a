# claim: In this randomised test the new page changed order value in 2 markets.
# flag: multiple-testing
# allow: causal-language, dropped-rows
# uncertainty: arguable

# %% [markdown]
# # Checkout experiment
#
# The data are simulated below with a fixed seed. Visitors were randomly assigned to a page.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(12)
ab = pd.DataFrame(
    {
        "market": rng.choice([f"M{i}" for i in range(40)], 4000),
        "page": rng.choice(["old", "new"], 4000),
        "value": rng.normal(50, 12, 4000),
    }
)

# %%
pvals = ab.groupby("market").apply(
    lambda g: stats.ttest_ind(g.value[g.page == "new"], g.value[g.page == "old"]).pvalue
)
wins = pvals[pvals < 0.05]
print(len(wins), "markets")
print(wins)
