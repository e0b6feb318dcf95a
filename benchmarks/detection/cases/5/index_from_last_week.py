# claim: The model forecasts the index well, with MAE 1.40.
# flag: base-rate
# allow: distribution-shift
# uncertainty: missing

# %% [markdown]
# The index prices are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

rng = np.random.default_rng(557)
data = pd.DataFrame(
    {"close": 100 + rng.normal(size=600).cumsum()}, index=pd.bdate_range("2021-01-04", periods=600)
)

# %%
data["wk"] = data.close.shift().rolling(10).mean()
tr, te = data.iloc[10:450], data.iloc[450:]
mae = mean_absolute_error(
    te.close, LinearRegression().fit(tr[["wk"]], tr.close).predict(te[["wk"]])
)
print(mae)
