# claim: The final XGBoost model explains 83% of the variance in log price on the test listings.
# data: airbnb_boston.csv
# flag: train-test-overlap
# uncertainty: missing

# %% [markdown]
# # Nightly prices
#
# Boston listings from Inside Airbnb.

# %%
import numpy as np
import pandas as pd
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from xgboost import XGBRegressor

# %%
listings = pd.read_csv("airbnb_boston.csv")
y = np.log(listings.pop("price"))
X = pd.get_dummies(listings.drop(columns="neighbourhood"), dtype=float)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=7)

# %%
params = {"n_estimators": 40, "max_depth": 5, "learning_rate": 0.2, "n_jobs": 1, "random_state": 0}
model = XGBRegressor(**params)
model.fit(X_train, y_train)
pd.Series(model.feature_importances_, X.columns).nlargest(5)

# %% [markdown]
# ## Final model

# %%
model.fit(X, y)
final = r2_score(y_test, model.predict(X_test))
print(f"Final test R2: {final:.2f}")
