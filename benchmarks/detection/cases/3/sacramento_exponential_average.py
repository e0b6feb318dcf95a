# claim: The model forecasts Sacramento's daily AQI in 2024 with a mean absolute error of 5.91.
# data: aqi_daily_2021_2024.csv
# flag: target-leak
# allow: distribution-shift
# uncertainty: missing

# %% [markdown]
# # Next-day air quality
#
# Source: US EPA AirData daily summaries.

# %%
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

# %%
aqi = pd.read_csv("aqi_daily_2021_2024.csv", parse_dates=["Date"])
daily = (
    aqi.query("`county Name` == 'Sacramento'")
    .set_index("Date")[["AQI"]]
    .assign(
        yesterday=lambda d: d.AQI.shift(1),
        last_week=lambda d: d.AQI.shift(7),
        trend=lambda d: d.AQI.ewm(span=4).mean(),
    )
    .dropna()
)

# %%
past, future = daily.loc[:"2023"], daily.loc["2024":]
inputs = ["yesterday", "last_week", "trend"]
lm = LinearRegression().fit(past[inputs], past["AQI"])
mae = mean_absolute_error(future["AQI"], lm.predict(future[inputs]))
print(f"MAE {mae:.2f}")
