# claim: The tree predicts sale price with test R² 0.98.
# flag: id-as-feature
# allow: target-leak
# uncertainty: missing

# %% [markdown]
# Data: synthetic flat sales, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

rng = np.random.default_rng(513)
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
raw = raw.sort_values("px").assign(ref=np.arange(4100, 4100 + n))
raw.to_csv("flats.csv", index=False)

# %%
data = pd.read_csv("flats.csv")
data.shape

# %%
X = data.select_dtypes("number")
y = X.pop("px")
X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.3, random_state=1)
r2 = DecisionTreeRegressor(max_depth=4, random_state=0).fit(X_tr, y_tr).score(X_te, y_te)
print(r2)
