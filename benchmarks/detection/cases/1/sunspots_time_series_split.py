# claim: An autoregression forecasts next year's sunspot number with an MAE of 12.6.
# allow: distribution-shift
# lookalike: temporal-leak, target-leak
# uncertainty: given

# %% [markdown]
# # Sunspots
#
# Source: the statsmodels datasets collection.

# %%
import pandas as pd
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import TimeSeriesSplit, cross_val_score

spots = sm.datasets.sunspots.load_pandas().data
lags = pd.concat({f"lag{k}": spots.SUNACTIVITY.shift(k) for k in range(1, 10)}, axis=1).iloc[9:]
y = spots.SUNACTIVITY.iloc[9:]

# %%
mae = -cross_val_score(
    LinearRegression(), lags, y, cv=TimeSeriesSplit(4), scoring="neg_mean_absolute_error"
)
print(f"MAE {mae.mean():.2f} (sd across folds {mae.std():.2f})")
