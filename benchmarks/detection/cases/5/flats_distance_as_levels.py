# claim: The model predicts prices of unseen flats with R² = 0.74.
# flag: column-types
# uncertainty: missing

# %% [markdown]
# Source: I simulated these flat sales myself; the code is below.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(508)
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
raw["km"] = raw.km.round(1).astype(str).where(rng.random(n) > 0.03, "unknown")
raw.to_csv("flats.csv", index=False)

# %%
df = pd.read_csv("flats.csv")
df.describe()

# %%
X, y = pd.get_dummies(df[["sqm", "yrs", "km"]]), df.px
X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.3, random_state=1)
r2 = Ridge().fit(X_tr, y_tr).score(X_te, y_te)
print(round(r2, 2))
