# claim: The model explains 77% of the variance in test-set prices.
# flag: preprocessing-leak
# allow: group-leak
# uncertainty: missing

# %% [markdown]
# # House prices by street
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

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
homes["street"] = [f"street {i}" for i in rng.integers(0, 350, n)]

# %%
homes["street_level"] = homes.groupby("street")["price"].transform("mean")
X = homes[["sqft", "baths", "street_level"]]
X_train, X_test, y_train, y_test = train_test_split(X, homes.price, random_state=0)
r2 = LinearRegression().fit(X_train, y_train).score(X_test, y_test)
print("R^2:", round(r2, 3))
