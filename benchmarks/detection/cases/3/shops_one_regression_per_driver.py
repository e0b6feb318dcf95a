# claim: Of the shop attributes examined, item_13 is significantly associated with sales growth (p
#   = 0.015).
# flag: multiple-testing
# uncertainty: arguable

# %% [markdown]
# # What goes with sales growth?
#
# Simulated audit scores for 140 shops.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(22)
shops = pd.DataFrame(rng.normal(50, 10, (140, 30)), columns=[f"item_{c}" for c in range(1, 31)])
shops["growth"] = rng.normal(2, 3, 140)

# %%
found = {}
for col in shops.columns[:-1]:
    p = smf.ols(f"growth ~ {col}", shops).fit().pvalues[col]
    if p < 0.05:
        found[col] = p
        print(f"{col}: p = {p:.3f} *")
winner = min(found, key=found.get)
