# claim: One-year-ahead forecasts have an MAE of 17.1, against 25.1 for repeating last year.
# allow: distribution-shift
# lookalike: temporal-leak, target-leak
# uncertainty: missing

# %% [markdown]
# Yearly sunspot numbers from statsmodels.

# %%
import statsmodels.api as sm
import statsmodels.formula.api as smf
from sklearn.metrics import mean_absolute_error

# %%
d = sm.datasets.sunspots.load_pandas().data
d = d.assign(a=d.SUNACTIVITY.shift(1), b=d.SUNACTIVITY.shift(2)).dropna()
train, test = d[:-70], d[-70:]

# %%
mae = mean_absolute_error(
    test.SUNACTIVITY, smf.ols("SUNACTIVITY ~ a + b", train).fit().predict(test)
)
naive = mean_absolute_error(test.SUNACTIVITY, test.a)
print(mae, naive)
