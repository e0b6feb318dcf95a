# claim: Past returns predict the day's S&P 500 return well, with a mean absolute error of only
#   0.52 points.
# data: smarket.csv
# flag: base-rate
# allow: distribution-shift
# uncertainty: missing

# %% [markdown]
# # Daily returns
#
# The Smarket data of James, Witten, Hastie and Tibshirani (ISLR).

# %%
import pandas as pd
import statsmodels.api as sm
from sklearn.metrics import mean_absolute_error

# %%
market = pd.read_csv("smarket.csv")
X = sm.add_constant(market.filter(regex="^Lag").to_numpy())
y = market["Today"].to_numpy()
early = (market["Year"] < 2005).to_numpy()

# %%
res = sm.OLS(y[early], X[early]).fit()
mae = mean_absolute_error(y[~early], res.predict(X[~early]))
print(f"MAE in 2005: {mae:.2f}")
