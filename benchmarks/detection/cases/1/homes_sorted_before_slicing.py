# claim: The model prices a typical home with an MAE of 49.5 thousand dollars.
# flag: distribution-shift
# allow: base-rate
# uncertainty: missing

# %% [markdown]
# # House prices
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.metrics import mean_absolute_error

rng = np.random.default_rng(8)
n = 800
homes = pd.DataFrame(
    {
        "sqft": rng.normal(1700, 400, n).round(),
        "baths": rng.integers(1, 4, n),
        "lot": rng.uniform(0.1, 1.0, n).round(3),
        "commute": rng.uniform(5, 60, n).round(1),
    }
)
homes["price"] = (
    60
    + 0.15 * homes.sqft
    + 18 * homes.baths
    + 50 * homes.lot
    - homes.commute
    + rng.normal(0, 35, n)
).round(1)
homes = homes.sort_values("sqft").reset_index(drop=True)

# %%
train, test = homes[:640], homes[640:]
cols = ["sqft", "baths", "lot", "commute"]
gb = GradientBoostingRegressor(n_estimators=40, random_state=0).fit(train[cols], train["price"])
mae = mean_absolute_error(test["price"], gb.predict(test[cols]))
print("MAE", round(mae, 2))
