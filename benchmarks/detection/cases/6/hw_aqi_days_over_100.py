# claim: Los Angeles had 411 days with an AQI above 100 in the four years.
# data: aqi_daily_2021_2024.csv
# uncertainty: arguable

# %% [markdown]
# Daily AQI from the US EPA's AirData.

# %%
import pandas as pd

# %%
aqi = pd.read_csv("aqi_daily_2021_2024.csv")
print(aqi.groupby("county Name").AQI.describe())

# %%
days = (aqi.AQI > 100).groupby(aqi["county Name"]).sum()
print(days)

# %% [markdown]
# Los Angeles had 411 days with an AQI above 100 in the four years.
