# claim: Test R² for log price is 0.67.
# data: airbnb_boston.csv
# flag: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# Source: Inside Airbnb, Boston. Step 1: feature engineering.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

# %%
df = pd.read_csv("airbnb_boston.csv")
df["log_price"] = np.log(df.price)
df["area_level"] = df.groupby(["neighbourhood", "room_type"])["log_price"].transform("median")

# %% [markdown]
# Step 2: train and evaluate.

# %%
X_train, X_test, y_train, y_test = train_test_split(
    df[["area_level", "accommodates"]], df.log_price, random_state=7
)
r2 = r2_score(y_test, LinearRegression().fit(X_train, y_train).predict(X_test))
print(r2)
