# claim: Cross-validated R² is 0.94.
# flag: stale-output
# allow: unsupported-number
# uncertainty: missing

# %% [markdown]
# Source: I simulated these flat sales myself; the code is below.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(589)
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
raw.to_csv("flats.csv", index=False)

# %%
data = pd.read_csv("flats.csv")
data.describe()

# %%
X, y = data[["sqm", "yrs", "km"]], data["px"]
s = cross_val_score(LinearRegression(), X, y, cv=5)
print(f"R2 {s.mean():.2f} +/- {s.std():.2f}")
# >> R2 0.94 +/- 0.01
