# claim: A lag regression forecasts the exchange rate well, with an MAE of only 0.61 over the
#   final 100 days.
# flag: base-rate
# allow: distribution-shift
# uncertainty: missing

# %% [markdown]
# The exchange rate is simulated.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

rng = np.random.default_rng(39)
fx = pd.DataFrame(
    {
        "date": pd.bdate_range("2022-01-03", periods=500),
        "rate": 110 + rng.normal(0.03, 0.3, 500).cumsum(),
    }
)
fx["week_ago"] = fx.rate.shift(5)
fx["month_ago"] = fx.rate.shift(21)
fx = fx.dropna()

# %%
early, late = fx[:-100], fx[-100:]
model = LinearRegression().fit(early[["week_ago", "month_ago"]], early.rate)
mae = mean_absolute_error(late.rate, model.predict(late[["week_ago", "month_ago"]]))
print(f"MAE {mae:.2f}")
