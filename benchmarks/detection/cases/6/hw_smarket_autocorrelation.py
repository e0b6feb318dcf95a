# claim: There is no evidence that yesterday's return is related to today's (slope -0.026).
# data: smarket.csv
# uncertainty: given

# %% [markdown]
# Daily S&P 500 returns from the ISLR package.

# %%
import pandas as pd
import statsmodels.formula.api as smf

# %%
s = pd.read_csv("smarket.csv")
print(s.Today.describe())

# %%
fit = smf.ols("Today ~ Lag1", s).fit(cov_type="HAC", cov_kwds={"maxlags": 5})
print(fit.summary().tables[1])

# %% [markdown]
# There is no evidence that yesterday's return is related to today's (slope -0.026).
