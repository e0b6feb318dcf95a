# claim: 2 of the questionnaire items are significantly related to chess rating.
# flag: multiple-testing
# uncertainty: arguable

# %% [markdown]
# Questionnaire answers of 200 club players, simulated.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(40)
items = pd.DataFrame(rng.normal(size=(200, 60))).add_prefix("item_")
rating = pd.Series(rng.normal(1500, 200, 200), name="rating")

# %%
pvals = items.apply(lambda col: stats.spearmanr(col, rating).pvalue)
hits = pvals[pvals < 0.05].sort_values()
print(len(hits), "significant items")
print(hits)
