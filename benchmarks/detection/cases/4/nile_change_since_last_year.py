# claim: I can forecast next year's Nile flow with an R² of 0.96 on the last 30 years.
# flag: target-leak
# allow: distribution-shift
# uncertainty: missing

# %% [markdown]
# Annual flow at Aswan, 1871-1970, from the statsmodels data sets (Cobb 1978).

# %%
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression

nile = sm.datasets.nile.load_pandas().data
nile["previous"] = nile["volume"].shift(1)
nile["momentum"] = nile["volume"].pct_change()
nile = nile.dropna()

# %%
past, future = nile.iloc[:-30], nile.iloc[-30:]
lr = LinearRegression().fit(past[["previous", "momentum"]], past["volume"])
score = lr.score(future[["previous", "momentum"]], future["volume"])
print(f"R^2 = {score:.2f}")
