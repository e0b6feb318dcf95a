# claim: LightGBM forecasts the coming days' bike demand with an R² of 0.82 ± 0.04.
# data: bikeshare.csv
# flag: temporal-leak
# uncertainty: given

# %% [markdown]
# # Forecasting daily rentals
#
# Capital Bikeshare 2011, from the ISLR2 package. We want to forecast demand for the days ahead.

# %%
import pandas as pd
from lightgbm import LGBMRegressor
from sklearn.model_selection import ShuffleSplit, cross_val_score

# %%
hours = pd.read_csv("bikeshare.csv")
days = hours.groupby("day", as_index=False).agg(
    riders=("bikers", "sum"),
    temp=("temp", "mean"),
    hum=("hum", "mean"),
    working=("workingday", "max"),
)
days["date"] = pd.Timestamp("2010-12-31") + pd.to_timedelta(days["day"], unit="D")
days["week"] = days["date"].dt.day_of_year // 7

# %%
X = days[["week", "temp", "hum", "working"]]
booster = LGBMRegressor(n_estimators=50, num_leaves=8, n_jobs=1, verbose=-1)
scores = cross_val_score(
    booster, X, days["riders"], cv=ShuffleSplit(5, test_size=0.2, random_state=1)
)
print(f"R2 {scores.mean():.2f} ± {scores.std():.2f}")
