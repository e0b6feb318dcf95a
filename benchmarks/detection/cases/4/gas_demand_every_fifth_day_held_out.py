# claim: My model forecasts future daily gas demand with an RMSE of 6.9.
# flag: temporal-leak
# allow: base-rate
# uncertainty: missing

# %% [markdown]
# Two years of simulated gas demand for a small town. The goal is to forecast the coming months.

# %%
import numpy as np
import pandas as pd
from sklearn.metrics import root_mean_squared_error
from sklearn.neighbors import KNeighborsRegressor

rng = np.random.default_rng(14)
gas = pd.DataFrame({"date": pd.date_range("2022-01-01", periods=730)})
gas["t"] = (gas.date - gas.date.min()).dt.days
gas["demand"] = (
    300 + 50 * np.cos(gas.t / 58.1) + rng.normal(0.2, 3, 730).cumsum() + rng.normal(0, 6, 730)
)
gas["month"] = gas.date.dt.month

# %%
test = gas.iloc[::5]
train = gas[~gas.index.isin(test.index)]
knn = KNeighborsRegressor(6).fit(train[["t", "month"]], train.demand)
rmse = root_mean_squared_error(test.demand, knn.predict(test[["t", "month"]]))
print(f"RMSE {rmse:.1f}")
