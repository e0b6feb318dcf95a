# claim: Next-day museum attendance in 2023 is forecast with an MAE of 53 visitors.
# lookalike: temporal-leak, distribution-shift
# uncertainty: missing

# %% [markdown]
# Three years of simulated attendance.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error

rng = np.random.default_rng(59)
days = pd.date_range("2021-01-01", "2023-12-31")
door = pd.DataFrame(
    {"visitors": 800 + 400 * (days.day_of_week > 4) + rng.normal(0, 60, len(days))}, index=days
)
for k in (1, 7, 14):
    door[f"lag_{k}"] = door.visitors.shift(k)
door = door.dropna()

# %%
train = door.loc[:"2022"].sample(frac=1, random_state=0)
test = door.loc["2023":]
model = Ridge().fit(train.filter(like="lag"), train.visitors)
mae = mean_absolute_error(test.visitors, model.predict(test.filter(like="lag")))
print(f"MAE {mae:.0f}; same day last week {mean_absolute_error(test.visitors, test.lag_7):.0f}")
