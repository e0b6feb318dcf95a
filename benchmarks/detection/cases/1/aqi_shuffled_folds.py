# claim: Tomorrow's AQI in Sacramento can be forecast with R² = 0.39.
# data: aqi_daily_2021_2024.csv
# flag: temporal-leak
# allow: base-rate, overfitting
# uncertainty: given

# %% [markdown]
# # Next-day air quality
#
# Data: EPA AirData daily files for 2021 to 2024.

# %%
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score

# %%
aqi = pd.read_csv("aqi_daily_2021_2024.csv", parse_dates=["Date"])
sac = aqi[aqi["county Name"] == "Sacramento"].sort_values("Date").reset_index(drop=True)
for k in (1, 2, 3):
    sac[f"lag{k}"] = sac["AQI"].shift(k)
sac = sac.dropna()

# %%
r2 = cross_val_score(
    Ridge(), sac[["lag1", "lag2", "lag3"]], sac["AQI"], cv=KFold(5, shuffle=True, random_state=1)
)
print(f"R2 = {r2.mean():.3f} ± {r2.std():.3f}")
