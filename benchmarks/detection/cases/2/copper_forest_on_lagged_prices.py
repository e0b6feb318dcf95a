# claim: The forest forecasts tomorrow's copper price well, with an MAE of 91.6 dollars on the last
#   100 days.
# flag: base-rate
# allow: distribution-shift, overfitting
# uncertainty: missing

# %% [markdown]
# # Copper prices
#
# A daily price series, simulated here.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import mean_absolute_error

# %%
rng = np.random.default_rng(55)
price = pd.Series(
    8000 + rng.normal(0, 60, 600).cumsum(), index=pd.bdate_range("2022-01-03", periods=600)
).round(1)


def windows(values, width=5):
    X = np.array([values[i - width : i] for i in range(width, len(values))])
    return X, values[width:]


X, y = windows(price.values)

# %%
forest = RandomForestRegressor(25, max_depth=3, random_state=0).fit(X[:-100], y[:-100])
mae = mean_absolute_error(y[-100:], forest.predict(X[-100:]))
print(f"MAE {mae:.1f} dollars")
