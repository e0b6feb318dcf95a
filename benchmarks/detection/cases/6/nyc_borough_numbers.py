# claim: A linear model explains 47.9% of the variance in held-out log prices.
# data: airbnb_nyc_2020.csv.gz
# flag: column-types
# uncertainty: missing

# %% [markdown]
# New York listings from Inside Airbnb (May 2020).

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import LabelEncoder

# %%
df = pd.read_csv("airbnb_nyc_2020.csv.gz").sample(2500, random_state=1)
for col in ["neighbourhood_group_cleansed", "property_type", "room_type"]:
    df[col] = LabelEncoder().fit_transform(df[col])

# %%
X_train, X_test, y_train, y_test = train_test_split(
    df[["neighbourhood_group_cleansed", "property_type", "room_type", "bedrooms"]],
    np.log1p(df.price),
    random_state=1,
)
r2 = LinearRegression().fit(X_train, y_train).score(X_test, y_test)
print(r2)
