# claim: LightGBM predicts log price with a test R² of 0.62.
# data: airbnb_nyc_2020.csv.gz
# lookalike: column-types, duplicate-rows, group-leak, train-test-overlap
# uncertainty: missing

# %% [markdown]
# # New York prices
#
# A random sample of Inside Airbnb's listings for May 2020.

# %%
import numpy as np
import pandas as pd
from lightgbm import LGBMRegressor
from sklearn.model_selection import train_test_split

# %%
listings = (
    pd.read_csv("airbnb_nyc_2020.csv.gz")
    .query("price > 0")
    .sample(5000, random_state=1)
    .reset_index(drop=True)
)
for col in listings.select_dtypes(exclude="number"):
    listings[col] = listings[col].astype("category").cat.codes
y = np.log(listings.pop("price"))

# %%
X_train, X_test, y_train, y_test = train_test_split(listings, y, random_state=1)
model = LGBMRegressor(n_estimators=50, num_leaves=12, verbose=-1, n_jobs=1, random_state=0)
model.fit(
    X_train,
    y_train,
    categorical_feature=["neighbourhood_group_cleansed", "property_type", "room_type"],
)
r2 = model.score(X_test, y_test)
print(f"train R2 {model.score(X_train, y_train):.2f}, test R2 {r2:.2f}")
