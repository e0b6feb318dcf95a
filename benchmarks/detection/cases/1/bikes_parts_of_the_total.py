# claim: The regression predicts hourly rentals with a test R² of 1.00.
# data: bikeshare.csv
# flag: target-leak
# allow: temporal-leak, group-leak, column-types, id-as-feature
# uncertainty: missing

# %% [markdown]
# # Bike rentals
#
# Hourly rentals were provided by Capital Bikeshare through the UCI repository.

# %%
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

# %%
bikes = pd.read_csv("bikeshare.csv")
y = bikes.pop("bikers")
X = pd.get_dummies(bikes.drop(columns=["day", "season", "weekday"]), drop_first=True)

# %%
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
r2 = r2_score(y_test, LinearRegression().fit(X_train, y_train).predict(X_test))
print(f"R2 {r2:.3f}")
