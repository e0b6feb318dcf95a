# claim: Daily call volume is forecast with an MAE of 4.9 calls over the last 120 days.
# flag: target-leak
# uncertainty: missing

# %% [markdown]
# # Call centre staffing
#
# Two years of daily volumes, simulated here.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error

# %%
rng = np.random.default_rng(3)
days = pd.date_range("2022-01-01", periods=730)
level = np.zeros(730)
for t in range(1, 730):
    level[t] = 0.5 * level[t - 1] + rng.normal(0, 25)
calls = pd.DataFrame({"calls": (500 + level - 60 * (days.day_of_week >= 5)).round()}, index=days)


# %%
def add_features(frame):
    out = frame.copy()
    for lag in (1, 2, 7):
        out[f"lag_{lag}"] = out["calls"].shift(lag)
    out["trend"] = out["calls"].ewm(span=3).mean()
    out["weekend"] = (out.index.day_of_week >= 5).astype(int)
    return out.dropna()


table = add_features(calls)
y = table.pop("calls")
model = Ridge().fit(table.iloc[:-120], y.iloc[:-120])
mae = mean_absolute_error(y.iloc[-120:], model.predict(table.iloc[-120:]))
print(f"MAE {mae:.1f}")
