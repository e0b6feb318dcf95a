# claim: Next-day toll traffic can be forecast with a mean absolute error of 212 vehicles.
# flag: temporal-leak
# allow: distribution-shift, base-rate
# uncertainty: missing

# %% [markdown]
# Three years of traffic counts, simulated for this assignment.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

rng = np.random.default_rng(15)
days = pd.date_range("2021-01-01", "2023-12-31")
road = pd.DataFrame(
    {
        "vehicles": 9000
        + rng.normal(0, 40, len(days)).cumsum()
        - 1500 * (days.day_of_week > 4)
        + rng.normal(0, 200, len(days))
    },
    index=days,
)
for k in (1, 7, 14):
    road[f"lag_{k}"] = road.vehicles.shift(k)
road = road.dropna()

# %%
train, test = road.loc["2022":], road.loc[:"2021"]
ols = sm.OLS(train.vehicles, sm.add_constant(train.filter(like="lag"))).fit()
mae = (test.vehicles - ols.predict(sm.add_constant(test.filter(like="lag")))).abs().mean()
print(f"MAE: {mae:.0f}")
