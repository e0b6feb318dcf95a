# claim: Guest capacity and room type explain 51% of the variance in log price.
# data: airbnb_boston.csv
# flag: data-source
# uncertainty: missing

# %% [markdown]
# # Nightly prices
#
# The aim is to see how well a few basic facts predict the nightly price.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("airbnb_boston.csv")
X = pd.get_dummies(df[["accommodates", "room_type"]], drop_first=True)
X_train, X_test, y_train, y_test = train_test_split(X, np.log(df.price), random_state=0)

# %%
r2 = LinearRegression().fit(X_train, y_train).score(X_test, y_test)
print(f"R2 = {r2:.3f}")
