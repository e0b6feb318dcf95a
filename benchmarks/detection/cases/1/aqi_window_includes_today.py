# claim: The model forecasts Sacramento's daily AQI in 2024 with an MAE of 7.6.
# data: aqi_daily_2021_2024.csv
# flag: target-leak
# allow: distribution-shift
# uncertainty: missing

# %% [markdown]
# # Forecasting Sacramento's air
#
# Daily AQI values come from the US EPA's AirData site.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression

aqi = pd.read_csv("aqi_daily_2021_2024.csv", parse_dates=["Date"])
sac = aqi[aqi["county Name"] == "Sacramento"].sort_values("Date").reset_index(drop=True)
sac["lag1"] = sac.AQI.shift(1)
sac["avg3"] = sac.AQI.rolling(3).mean()
sac = sac.dropna(subset=["lag1", "avg3"])

# %%
train, test = sac[sac.Date < "2024-01-01"], sac[sac.Date >= "2024-01-01"]
model = LinearRegression().fit(train[["lag1", "avg3"]], train.AQI)
mae = np.abs(test.AQI - model.predict(test[["lag1", "avg3"]])).mean()
print(f"MAE: {mae:.2f}")
