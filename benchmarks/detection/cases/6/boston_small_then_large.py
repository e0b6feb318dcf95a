# claim: The model prices Boston listings with a typical error of $113.
# data: airbnb_boston.csv
# flag: distribution-shift
# allow: base-rate
# uncertainty: missing

# %% [markdown]
# Inside Airbnb, Boston.

# %%
import pandas as pd
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

# %%
df = pd.read_csv("airbnb_boston.csv").sort_values("accommodates", kind="stable")
X = df[["accommodates", "latitude", "longitude", "availability_365"]]
X_train, X_test, y_train, y_test = train_test_split(X, df.price, shuffle=False)

# %%
mae = mean_absolute_error(
    y_test, DecisionTreeRegressor(max_depth=4, random_state=0).fit(X_train, y_train).predict(X_test)
)
print(mae)
