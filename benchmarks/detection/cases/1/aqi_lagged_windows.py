# claim: The model forecasts Sacramento's daily AQI in 2024 with an MAE of 11.1.
# data: aqi_daily_2021_2024.csv
# allow: distribution-shift
# lookalike: target-leak, temporal-leak
# uncertainty: missing

# %% [markdown]
# # Forecasting Sacramento's air
#
# Daily AQI values come from the US EPA's AirData site. The scope is Sacramento County.

# %%
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

# %%
aqi = pd.read_csv("aqi_daily_2021_2024.csv", parse_dates=["Date"])
sac = aqi[aqi["county Name"] == "Sacramento"].sort_values("Date").reset_index(drop=True)
sac["lag1"] = sac.AQI.shift(1)
sac["avg7"] = sac.AQI.shift(1).rolling(7).mean()
sac["avg30"] = sac.AQI.shift(1).rolling(30).mean()
sac = sac.dropna()

# %%
cols = ["lag1", "avg7", "avg30"]
train, test = sac[sac.Date.dt.year < 2024], sac[sac.Date.dt.year == 2024]
model = LinearRegression().fit(train[cols], train.AQI)
mae = mean_absolute_error(test.AQI, model.predict(test[cols]))
print(f"MAE {mae:.2f}; same as yesterday {mean_absolute_error(test.AQI, test.lag1):.2f}")
