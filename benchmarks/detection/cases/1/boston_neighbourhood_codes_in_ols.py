# claim: The linear model explains 34% of the variance in log price.
# data: airbnb_boston.csv
# flag: column-types
# uncertainty: missing

# %% [markdown]
# # Boston prices
#
# Listings were scraped by Inside Airbnb in September 2016.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import LabelEncoder

# %%
df = pd.read_csv("airbnb_boston.csv")
df["neighbourhood"] = LabelEncoder().fit_transform(df["neighbourhood"])
X = df[["accommodates", "neighbourhood", "number_of_reviews"]]

# %%
X_train, X_test, y_train, y_test = train_test_split(X, np.log(df.price), random_state=0)
r2 = LinearRegression().fit(X_train, y_train).score(X_test, y_test)
print(round(r2, 3))
