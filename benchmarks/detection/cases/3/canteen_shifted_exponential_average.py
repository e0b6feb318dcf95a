# claim: The model forecasts the next day's meals with an MAE of 9.6, against 25.0 for repeating
#   the previous day.
# lookalike: target-leak, temporal-leak, base-rate, test-set-reuse
# uncertainty: missing

# %% [markdown]
# # Canteen demand
#
# A simulated daily series.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(107)
level = np.zeros(900)
for t in range(1, 900):
    level[t] = 0.6 * level[t - 1] + rng.normal(0, 12)
dates = pd.date_range("2022-01-03", periods=900)
meals = pd.Series(300 + level - 60 * (dates.day_of_week >= 5) + rng.normal(0, 6, 900), dates)

# %%
from sklearn.model_selection import train_test_split

frame = (
    pd.DataFrame(
        {
            "meals": meals,
            "lag1": meals.shift(),
            "smooth": meals.ewm(span=5).mean().shift(),
            "week": meals.rolling(7, closed="left").mean(),
        }
    )
    .join(pd.get_dummies(pd.Series(dates.day_name(), dates), dtype=float))
    .dropna()
)
train, test = train_test_split(frame, test_size=0.2, shuffle=False)

# %%
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error

model = Ridge().fit(train.iloc[:, 1:], train.meals)
mae = mean_absolute_error(test.meals, model.predict(test.iloc[:, 1:]))
naive = mean_absolute_error(test.meals, test.lag1)
print(f"model {mae:.1f}, previous day {naive:.1f}")
