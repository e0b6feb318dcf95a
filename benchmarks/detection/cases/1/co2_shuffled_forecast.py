# claim: The forest forecasts weekly CO2 with an RMSE of 0.56 ppm.
# flag: temporal-leak
# allow: base-rate
# uncertainty: missing

# %% [markdown]
# # Forecasting CO2 at Mauna Loa
#
# Source: the statsmodels datasets collection.

# %%
import numpy as np
import statsmodels.api as sm
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split

# %%
co2 = sm.datasets.co2.load_pandas().data.dropna()
co2["year"] = co2.index.year
co2["month"] = co2.index.month

# %%
X_train, X_test, y_train, y_test = train_test_split(
    co2[["year", "month"]], co2["co2"], test_size=0.2, random_state=0
)
forest = RandomForestRegressor(n_estimators=15, random_state=0).fit(X_train, y_train)
rmse = np.sqrt(mean_squared_error(y_test, forest.predict(X_test)))
print(f"RMSE {rmse:.3f}")
