# claim: The model predicts campsite fees with a test MAE of 2.3 euros.
# lookalike: preprocessing-leak, column-types
# uncertainty: missing

# %% [markdown]
# Simulated campsites. An empty shower count means that the site has none.

# %%
import numpy as np
import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(55)
sites = pd.DataFrame(
    {"showers": rng.choice([np.nan, 2, 4, 8], 500), "km_to_sea": rng.uniform(0, 60, 500)}
)
sites["fee"] = (
    20 + 1.5 * sites.showers.fillna(0) + 12 * (sites.km_to_sea < 10) + rng.normal(0, 3, 500)
)

# %%
sites["showers"] = (
    SimpleImputer(strategy="constant", fill_value=0).fit_transform(sites[["showers"]]).ravel()
)
sites["zone"] = pd.cut(sites.km_to_sea, [0, 10, 30, 60], labels=["coast", "near", "inland"])
X = pd.get_dummies(sites[["showers", "zone"]], drop_first=True)
X_train, X_test, y_train, y_test = train_test_split(X, sites.fee, random_state=3)
mae = mean_absolute_error(y_test, LinearRegression().fit(X_train, y_train).predict(X_test))
print(f"MAE {mae:.1f}")
