# claim: Nearest neighbours predicts price with a test R² of 0.73.
# flag: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# Source: I simulated these flat sales myself; the code is below.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor

rng = np.random.default_rng(526)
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
raw.loc[rng.random(n) < 0.1, "km"] = np.nan
raw.to_csv("flats.csv", index=False)

# %%
df = pd.read_csv("flats.csv")
df.describe()

# %%
X, y = df[["sqm", "yrs", "km"]], df["px"]
X = X.fillna(X.median())
X = (X - X.mean()) / X.std()
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=1)
r2 = KNeighborsRegressor(10).fit(X_train, y_train).score(X_test, y_test)
print(r2)
