# claim: Ridge regression prices used vans with a test R² of 0.87.
# lookalike: preprocessing-leak, group-leak, column-types
# uncertainty: missing

# %% [markdown]
# # Used vans
#
# The adverts are simulated.

# %%
import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import OneHotEncoder

# %%
rng = np.random.default_rng(104)
vans = pd.DataFrame(
    {
        "body": rng.integers(1, 7, 900),
        "fuel": rng.choice(["diesel", "petrol", "electric"], 900),
        "km": rng.uniform(5e3, 2e5, 900),
    }
)
vans["price"] = (
    26000
    + rng.normal(0, 2500, 7)[vans.body]
    - 0.07 * vans.km
    + 4000 * (vans.fuel == "electric")
    + rng.normal(0, 2000, 900)
)

# %%
dummies = OneHotEncoder().fit_transform(vans[["body", "fuel"]])
X = sparse.hstack([dummies, vans[["km"]].values / 100_000]).tocsr()
X_train, X_test, y_train, y_test = train_test_split(X, vans.price, random_state=2)

# %%
r2 = Ridge().fit(X_train, y_train).score(X_test, y_test)
print("R2:", round(r2, 2))
