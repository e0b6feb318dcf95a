# claim: For Brooklyn listings, size and room type predict log price with a test R² of 0.55.
# data: airbnb_nyc_2020.csv.gz
# lookalike: dropped-rows, duplicate-rows, train-test-overlap, distribution-shift
# uncertainty: missing

# %% [markdown]
# # Brooklyn prices
#
# Inside Airbnb, New York, May 2020. This study is about Brooklyn only.

# %%
import pandas as pd

nyc = pd.read_csv("airbnb_nyc_2020.csv.gz")
bk = nyc[nyc.neighbourhood_group_cleansed == "Brooklyn"]
bk = bk[bk.price > 0]
X = pd.get_dummies(bk[["room_type", "bedrooms", "bathrooms", "guests_included"]], drop_first=True)

# %%
import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

X_train, X_test, y_train, y_test = train_test_split(X, np.log(bk.price), random_state=0)
r2 = LinearRegression().fit(X_train, y_train).score(X_test, y_test)
print(f"{r2:.2f}")
