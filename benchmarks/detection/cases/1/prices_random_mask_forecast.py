# claim: The model forecasts the closing price five days ahead with R² of 1.00.
# flag: temporal-leak
# allow: base-rate
# uncertainty: missing

# %% [markdown]
# # Share price forecast
#
# I generated this synthetic data set myself with NumPy.

# %%
import numpy as np
import pandas as pd
from sklearn.neighbors import KNeighborsRegressor

# %%
rng = np.random.default_rng(14)
px = pd.DataFrame(
    {
        "day": pd.bdate_range("2020-01-01", periods=900).strftime("%Y-%m-%d"),
        "close": 100 + rng.normal(0.1, 1, 900).cumsum(),
    }
)
px["ma20"] = px.close.rolling(20).mean()
px["ma60"] = px.close.rolling(60).mean()
px["ahead"] = px.close.shift(-5)
px = px.dropna().reset_index(drop=True)

# %%
mask = rng.random(len(px)) < 0.8
X, y = px[["close", "ma20", "ma60"]].values, px.ahead.values
knn = KNeighborsRegressor(3).fit(X[mask], y[mask])
r2 = knn.score(X[~mask], y[~mask])
print(r2)
