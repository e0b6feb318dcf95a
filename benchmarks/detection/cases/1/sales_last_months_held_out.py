# claim: The model forecasts daily units with a mean absolute error of 16.4.
# lookalike: temporal-leak, distribution-shift
# uncertainty: given

# %% [markdown]
# # Daily sales
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

rng = np.random.default_rng(5)
sales = pd.DataFrame({"date": pd.date_range("2022-01-01", periods=730)})
sales["temperature"] = rng.normal(18, 6, 730).round(1)
sales["promo"] = rng.binomial(1, 0.25, 730)
sales["units"] = (300 + 4 * sales.temperature + 45 * sales.promo + rng.normal(0, 18, 730)).round()

# %%
cut = int(len(sales) * 0.8)
X = sm.add_constant(sales[["temperature", "promo"]].to_numpy())
y = sales.units.to_numpy()
fit = sm.OLS(y[:cut], X[:cut]).fit()
err = np.abs(y[cut:] - fit.predict(X[cut:]))
print(f"MAE {err.mean():.2f}, standard error {err.std() / np.sqrt(len(err)):.2f}")
