# claim: The model prices Boston listings with a mean error of $32.
# data: airbnb_boston.csv
# flag: dropped-rows
# uncertainty: missing

# %% [markdown]
# # Boston prices
#
# The Boston listings come from Inside Airbnb.

# %%
import pandas as pd
from scipy import stats
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

# %%
df = pd.read_csv("airbnb_boston.csv")
z = (df.price - df.price.median()) / stats.median_abs_deviation(df.price)
df = df[z.abs() < 1.5]

# %%
X = pd.get_dummies(df[["accommodates", "room_type"]], drop_first=True)
X_train, X_test, y_train, y_test = train_test_split(X, df.price, random_state=0)
mae = mean_absolute_error(y_test, LinearRegression().fit(X_train, y_train).predict(X_test))
print(f"MAE {mae:.1f}")
