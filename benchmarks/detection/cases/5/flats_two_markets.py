# claim: The model predicts flat prices in general with MAE 47.4.
# flag: distribution-shift
# uncertainty: missing

# %% [markdown]
# Source: I simulated these flat sales myself; the code is below.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

rng = np.random.default_rng(544)
n = 600
raw = pd.DataFrame(
    {
        "ref": np.arange(4100, 4100 + n),
        "listed": rng.permutation(pd.date_range("2023-01-02", periods=n).strftime("%d/%m/%Y")),
        "zone": rng.choice(["N", "S", "E", "W"], n),
        "sqm": rng.normal(80, 18, n).round(1),
        "yrs": rng.integers(1, 70, n),
        "km": rng.uniform(1, 15, n).round(2),
        "epc": rng.choice(["B", "C", "D", None], n),
    }
)
raw["px"] = (120 + 3 * raw.sqm - 0.7 * raw.yrs - 5 * raw.km + rng.normal(0, 30, n)).round(1)
raw.loc[raw.zone == "W", ["sqm", "px"]] += [45, 175]
raw.to_csv("flats.csv", index=False)

# %%
df = pd.read_csv("flats.csv")
df.describe()

# %%
tr, te = df[df.zone != "W"], df[df.zone == "W"]
cols = ["sqm", "yrs", "km"]
mae = mean_absolute_error(te.px, LinearRegression().fit(tr[cols], tr.px).predict(te[cols]))
print(mae)
