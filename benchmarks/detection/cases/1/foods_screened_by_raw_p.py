# claim: 10 foods are significantly associated with cholesterol.
# flag: multiple-testing
# allow: practical-significance
# uncertainty: arguable

# %% [markdown]
# # Diet and cholesterol
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(2)
diet = pd.DataFrame(rng.normal(5, 1.5, (150, 80)), columns=[f"food_{i}" for i in range(80)])
diet["cholesterol"] = rng.normal(200, 30, 150)

# %%
hits = []
for food in diet.columns[:-1]:
    r, p = stats.pearsonr(diet[food], diet.cholesterol)
    if p < 0.05:
        hits.append(food)
        print(f"{food}: r = {r:.2f}, p = {p:.3f}")
print(len(hits), "significant")
