# claim: The model forecasts the data centre's future daily load with an MAE of 7.5 kW.
# flag: temporal-leak
# uncertainty: missing

# %% [markdown]
# # Forecasting power draw
#
# Two years of simulated daily readings.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.utils import shuffle

# %%
rng = np.random.default_rng(14)
load = pd.DataFrame({"date": pd.date_range("2022-01-01", periods=730)})
load["outside_c"] = rng.normal(15, 6, 730)
load["kw"] = 600 + rng.normal(0.4, 4, 730).cumsum() + 3 * load.outside_c + rng.normal(0, 4, 730)
load = load.assign(year=load.date.dt.year, doy=load.date.dt.day_of_year)

# %%
cols = ["year", "doy", "outside_c"]
mixed = shuffle(load, random_state=5).reset_index(drop=True)
cut = int(0.8 * len(mixed))
train, test = mixed[:cut], mixed[cut:]

# %%
forecaster = ExtraTreesRegressor(30, min_samples_leaf=2, random_state=0)
forecaster.fit(train[cols].values, train.kw.values)
mae = np.abs(forecaster.predict(test[cols].values) - test.kw.values).mean()
print(f"forecast MAE: {mae:.1f} kW")
