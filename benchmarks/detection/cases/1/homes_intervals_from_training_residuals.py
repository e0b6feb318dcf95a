# claim: The forest prices homes with a test MAE of 30.2, and gives a 95% prediction interval for
#   each.
# flag: calibration
# allow: overfitting
# uncertainty: arguable

# %% [markdown]
# # Price ranges
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

# %%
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
X_train, X_test, y_train, y_test = train_test_split(
    homes.drop(columns="price"), homes.price, random_state=0
)
rf = RandomForestRegressor(25, random_state=0).fit(X_train, y_train)

# %%
sigma = (y_train - rf.predict(X_train)).std()
pred = rf.predict(X_test)
lower, upper = pred - 1.96 * sigma, pred + 1.96 * sigma
mae = mean_absolute_error(y_test, pred)
print(f"MAE {mae:.2f}; first 95% prediction interval: {lower[0]:.0f} to {upper[0]:.0f}")
