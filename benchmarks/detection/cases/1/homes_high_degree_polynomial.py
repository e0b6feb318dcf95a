# claim: The polynomial model has a test R² of 0.39.
# flag: overfitting
# allow: base-rate
# uncertainty: missing

# %% [markdown]
# # Polynomial features
#
# I generated this synthetic data set myself with NumPy.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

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
    homes.drop(columns="price"), homes.price, train_size=150, random_state=1
)

# %%
poly = make_pipeline(StandardScaler(), PolynomialFeatures(4), LinearRegression()).fit(
    X_train, y_train
)
r2 = poly.score(X_test, y_test)
print(f"train R2 {poly.score(X_train, y_train):.3f}, test R2 {r2:.3f}")
