# claim: Ridge regression explains dissolved oxygen with a cross-validated R² of 0.64 (fold SD
#   0.05).
# flag: preprocessing-leak
# uncertainty: given

# %% [markdown]
# # Dissolved oxygen
#
# One simulated sample from each of 400 streams.

# %%
import numpy as np
import pandas as pd
from sklearn.impute import KNNImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_validate

# %%
gen = np.random.default_rng(8)
water = pd.DataFrame(
    gen.normal([14, 7.4, 30, 3], [4, 0.5, 8, 0.8], (400, 4)),
    columns=["temp", "ph", "turbidity", "nitrate"],
)
oxygen = 14 - 0.28 * water.temp - 0.6 * water.nitrate + gen.normal(0, 0.8, 400)
water = water.mask(gen.random(water.shape) < 0.12)
water.isna().mean()

# %%
water = pd.DataFrame(KNNImputer(n_neighbors=5).fit_transform(water), columns=water.columns)

# %%
result = cross_validate(
    Ridge(),
    water,
    oxygen,
    cv=KFold(5, shuffle=True, random_state=0),
    scoring=["r2", "neg_mean_absolute_error"],
)
r2 = result["test_r2"]
print(f"R2 = {r2.mean():.2f} +/- {r2.std():.2f}")
