# claim: Next week's revenue at our stores is forecast with an MAE of 17.7.
# lookalike: group-leak, temporal-leak, target-leak
# uncertainty: missing

# %% [markdown]
# # Store revenue
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

# %%
rng = np.random.default_rng(4)
weeks = pd.date_range("2023-01-02", periods=60, freq="W-MON")
df = pd.DataFrame([(f"S{s}", w) for s in range(25) for w in weeks], columns=["store_id", "week"])
df["revenue"] = np.repeat(rng.normal(200, 35, 25), 60) + rng.normal(0, 20, len(df))
df["recent"] = df.groupby("store_id").revenue.transform(lambda s: s.shift().rolling(4).mean())
df = df.dropna()

# %%
train, test = df[df.week < weeks[48]], df[df.week >= weeks[48]]
lr = LinearRegression().fit(train[["recent"]], train.revenue)
mae = mean_absolute_error(test.revenue, lr.predict(test[["recent"]]))
print(f"MAE = {mae:.2f}")
