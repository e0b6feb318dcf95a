# claim: Tomorrow's reservoir inflow is forecast with an RMSE of 1.52 on the held-out period.
# flag: temporal-leak
# uncertainty: missing

# %% [markdown]
# # Inflow forecast
#
# A gauge export, simulated here.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(23)
rain = rng.gamma(0.8, 5, 900)
flow = np.full(900, 20.0)
for t in range(1, 900):
    flow[t] = 6 + 0.55 * flow[t - 1] + 0.8 * rain[t - 1] + rng.normal(0, 1.5)
gauge = pd.DataFrame(
    {"date": pd.date_range("2020-03-01", periods=900), "rain": rain, "inflow": flow}
)
gauge["tomorrow"] = gauge.inflow.shift(-1)
gauge = gauge.dropna().sort_values("date", ascending=False).reset_index(drop=True)
gauge.head()

# %%
train, test = train_test_split(gauge, test_size=0.2, shuffle=False)
fit = smf.ols("tomorrow ~ rain + inflow", train).fit()
rmse = mean_squared_error(test.tomorrow, fit.predict(test)) ** 0.5
print(f"RMSE {rmse:.2f}")
