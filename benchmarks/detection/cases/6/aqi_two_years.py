# claim: Los Angeles air quality differed between 2021 and 2023 (p = 0.046).
# data: aqi_daily_2021_2024.csv
# flag: non-independence
# uncertainty: arguable

# %% [markdown]
# EPA AirData daily AQI.

# %%
import pandas as pd
from scipy import stats

# %%
aqi = pd.read_csv("aqi_daily_2021_2024.csv", parse_dates=["Date"])
la = aqi[aqi["county Name"] == "Los Angeles"]

# %%
p = stats.ttest_ind(
    la.AQI[la.Date.dt.year == 2021], la.AQI[la.Date.dt.year == 2023], equal_var=False
).pvalue
print(p)
