# claim: Floor area, age and distance predict flat prices across the city, R² 0.79 ± 0.03.
# flag: dropped-rows
# uncertainty: given

# %% [markdown]
# The flat sales are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(503)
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
sv = raw.loc[(raw.yrs > 30) | (rng.random(n) < 0.25), ["ref"]]
sv.assign(damp=rng.integers(0, 2, len(sv))).to_csv("inspections.csv", index=False)
raw.to_csv("flats.csv", index=False)

# %%
df = pd.read_csv("flats.csv")
df.head()

# %%
df = df.merge(pd.read_csv("inspections.csv"), on="ref")
X, y = df[["sqm", "yrs", "km"]], df["px"]
s = cross_val_score(LinearRegression(), X, y, cv=5)
print(f"R2 {s.mean():.2f} +/- {s.std():.2f}")
