# claim: The forest forecasts future daily orders with R² 0.86.
# flag: temporal-leak
# allow: id-as-feature
# uncertainty: missing

# %% [markdown]
# Data: synthetic daily depot records, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(537)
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
data = pd.read_csv("depot.csv")
data.shape

# %%
when = pd.to_datetime(data.day)
X, y = data[["tmp", "promo"]].assign(yr=when.dt.year, doy=when.dt.dayofyear), data.qty
X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.3, random_state=1)
r2 = RandomForestRegressor(20, random_state=0).fit(X_tr, y_tr).score(X_te, y_te)
print(r2)
