# claim: Walking forward, daily ferry passengers are forecast with an MAE of 23.4 ± 3.5.
# lookalike: temporal-leak, target-leak, train-test-overlap
# uncertainty: given

# %% [markdown]
# # Ferry passengers
#
# Daily counts are simulated below.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

# %%
rng = np.random.default_rng(66)
dates = pd.date_range("2021-01-04", periods=600)
noise = np.zeros(600)
for t in range(1, 600):
    noise[t] = 0.5 * noise[t - 1] + rng.normal(0, 30)
ferry = pd.DataFrame(
    {"date": dates, "passengers": (800 + 150 * (dates.day_of_week >= 5) + noise).round()}
)
ferry = (
    ferry.assign(
        yesterday=lambda d: d.passengers.shift(),
        smooth=lambda d: d.passengers.ewm(span=5).mean().shift(),
        weekday=lambda d: d.date.dt.day_name(),
    )
    .dropna()
    .reset_index(drop=True)
)
X = pd.get_dummies(ferry[["yesterday", "smooth", "weekday"]], dtype=float).values
y = ferry.passengers.values

# %%
maes, naive = [], []
for start in range(350, 590, 50):
    window = slice(start, start + 50)
    pred = Ridge().fit(X[:start], y[:start]).predict(X[window])
    maes.append(np.abs(pred - y[window]).mean())
    naive.append(np.abs(X[window, 0] - y[window]).mean())
print(f"MAE {np.mean(maes):.1f} +/- {np.std(maes):.1f}; yesterday's value {np.mean(naive):.1f}")
