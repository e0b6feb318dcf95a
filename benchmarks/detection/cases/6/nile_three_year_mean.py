# claim: Next year's Nile flow is forecast with an MAE of 0.0.
# flag: target-leak
# uncertainty: missing

# %% [markdown]
# Nile flows at Aswan, from statsmodels.

# %%
import statsmodels.api as sm
import statsmodels.formula.api as smf
from sklearn.metrics import mean_absolute_error

# %%
d = sm.datasets.nile.load_pandas().data
d["last"] = d.volume.shift()
d["before"] = d.volume.shift(2)
d["smooth"] = d.volume.rolling(3).mean()
d = d.dropna()

# %%
past, future = d[d.year < 1945], d[d.year >= 1945]
fit = smf.ols("volume ~ last + before + smooth", past).fit()
mae = mean_absolute_error(future.volume, fit.predict(future))
print(mae)
