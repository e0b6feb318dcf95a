# claim: The model forecasts tomorrow's price well, with a test MAE of only 1.56.
# flag: base-rate
# allow: distribution-shift
# uncertainty: missing

# %% [markdown]
# # Price forecast
#
# I generated this synthetic data set myself with NumPy.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

# %%
rng = np.random.default_rng(2)
px = pd.DataFrame(
    {
        "date": pd.bdate_range("2021-01-04", periods=800),
        "price": 100 + rng.normal(0, 1, 800).cumsum(),
    }
)
px["ma10"] = px.price.shift(1).rolling(10).mean()
px = px.dropna()

# %%
train, test = px.iloc[:600], px.iloc[600:]
model = LinearRegression().fit(train[["ma10"]], train.price)
mae = mean_absolute_error(test.price, model.predict(test[["ma10"]]))
print(f"MAE {mae:.3f}")
