# claim: Size, age, distance and zone predict price well (R² 0.78 ± 0.02).
# lookalike: preprocessing-leak, group-leak
# uncertainty: given

# %% [markdown]
# Data: synthetic flat sales, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(531)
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
df = pd.read_csv("flats.csv")
df.shape

# %%
X = pd.get_dummies(df[["zone", "yrs", "km"]], drop_first=True).assign(lsq=np.log(df.sqm))
y = df.px
s = cross_val_score(LinearRegression(), X, y, cv=5)
print(f"R2 {s.mean():.2f} +/- {s.std():.2f}")
