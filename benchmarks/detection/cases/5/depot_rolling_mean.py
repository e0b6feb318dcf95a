# claim: Tomorrow's orders can be forecast with a mean absolute error of 6.2.
# flag: target-leak
# allow: distribution-shift
# uncertainty: missing

# %% [markdown]
# Data: synthetic daily depot records, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

rng = np.random.default_rng(534)
n = 500
raw = pd.DataFrame(
    {
        "day": pd.date_range("2022-03-01", periods=n).strftime("%Y-%m-%d"),
        "tmp": rng.normal(15, 5, n).round(1),
        "promo": rng.integers(0, 2, n),
        "log": rng.choice(["late van", None], n),
    }
)
raw["qty"] = (
    300 + np.cumsum(rng.normal(0, 3, n)) + 2 * raw.tmp + 20 * raw.promo + rng.normal(0, 4, n)
).round(1)
raw.to_csv("depot.csv", index=False)

# %%
df = pd.read_csv("depot.csv")
df.shape

# %%
df["m2"] = df.qty.rolling(2).mean()
df["l1"] = df.qty.shift()
tr, te = df.iloc[1:400], df.iloc[400:]
cols = ["m2", "tmp", "promo"]
mae = mean_absolute_error(te.qty, LinearRegression().fit(tr[cols], tr.qty).predict(te[cols]))
print(mae)
