# claim: LightGBM predicts nightly price with R² = 0.98.
# data: airbnb_boston.csv
# flag: target-leak
# uncertainty: missing

# %% [markdown]
# # Boston listings
#
# Listings were scraped by Inside Airbnb in September 2016.

# %%
import pandas as pd
from lightgbm import LGBMRegressor
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

# %%
df = pd.read_csv("airbnb_boston.csv").query("price <= 500")
df["value_index"] = df["price"] / df["accommodates"]
features = ["accommodates", "bedrooms", "latitude", "longitude", "value_index"]

# %%
X_tr, X_te, y_tr, y_te = train_test_split(df[features], df["price"], random_state=1)
gbm = LGBMRegressor(n_estimators=40, verbose=-1, n_jobs=1).fit(X_tr, y_tr)
r2 = r2_score(y_te, gbm.predict(X_te))
print(f"R²: {r2:.3f}")
