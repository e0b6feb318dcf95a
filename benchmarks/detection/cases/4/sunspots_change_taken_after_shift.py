# claim: Past activity forecasts next year's sunspot number with an R² of 0.87 on the last 80
#   years.
# allow: distribution-shift
# lookalike: target-leak, temporal-leak
# uncertainty: missing

# %% [markdown]
# Yearly sunspot numbers from the National Geophysical Data Center, via statsmodels.

# %%
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score

sun = sm.datasets.sunspots.load_pandas().data
sun["previous"] = sun.SUNACTIVITY.shift(1)
sun["momentum"] = sun.SUNACTIVITY.diff().shift(1)
sun["cycle_ago"] = sun.SUNACTIVITY.shift(9)
sun = sun.dropna()

# %%
cols = ["previous", "momentum", "cycle_ago"]
past, future = sun.iloc[:-80], sun.iloc[-80:]
score = LinearRegression().fit(past[cols], past.SUNACTIVITY).score(future[cols], future.SUNACTIVITY)
print(f"persistence {r2_score(future.SUNACTIVITY, future.previous):.2f}, model {score:.2f}")
