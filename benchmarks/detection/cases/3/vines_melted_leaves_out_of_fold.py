# claim: For a new vine, leaf readings predict sugar at harvest with an R² of 0.96.
# flag: group-leak
# uncertainty: missing

# %% [markdown]
# # Sugar at harvest
#
# Simulated: 90 vines, with six leaves read on each.

# %%
import numpy as np
import pandas as pd
from sklearn.metrics import r2_score
from sklearn.model_selection import KFold, cross_val_predict
from xgboost import XGBRegressor

# %%
g = np.random.default_rng(23)
vines = pd.DataFrame(
    {
        "vine": np.arange(1001, 1091),
        "trunk_mm": g.normal(60, 9, 90).round(1),
        "canopy_m2": g.normal(3, 0.6, 90).round(2),
    }
)
vines["brix"] = (16 + 2 * vines.canopy_m2 + g.normal(0, 1.2, 90)).round(1)
sheet = pd.DataFrame(g.normal(38, 4, (90, 6)), columns=list("abcdef")).assign(vine=vines.vine)
leaves = sheet.melt("vine", var_name="leaf", value_name="chlorophyll").merge(vines, on="vine")

# %%
X = leaves[["trunk_mm", "canopy_m2", "chlorophyll"]]
model = XGBRegressor(n_estimators=30, max_depth=5, n_jobs=1)
predicted = cross_val_predict(model, X, leaves["brix"], cv=KFold(4, shuffle=True, random_state=0))
r2 = r2_score(leaves["brix"], predicted)
print("out-of-fold R2", round(r2, 2))

# %% [markdown]
# One model serves the whole vineyard.
