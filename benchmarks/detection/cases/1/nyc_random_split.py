# claim: Size, room type and borough explain 54% of the variance in log price on held-out listings.
# data: airbnb_nyc_2020.csv.gz
# lookalike: distribution-shift, duplicate-rows
# uncertainty: missing

# %% [markdown]
# # New York listings
#
# The New York listings were published by Inside Airbnb in May 2020.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

# %%
df = pd.read_csv("airbnb_nyc_2020.csv.gz").sample(4000, random_state=0)
X = pd.get_dummies(
    df[["bedrooms", "bathrooms", "guests_included", "room_type", "neighbourhood_group_cleansed"]],
    drop_first=True,
    dtype=float,
)
y = np.log1p(df.price)

# %%
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
r2 = LinearRegression().fit(X_train, y_train).score(X_test, y_test)
print(f"R2: {r2:.3f}")
