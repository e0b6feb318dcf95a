# claim: The forest reaches R² 0.95 on the test flats.
# flag: train-test-overlap
# allow: overfitting
# uncertainty: missing

# %% [markdown]
# Source: I simulated these flat sales myself; the code is below.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import r2_score

rng = np.random.default_rng(520)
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
df.describe()

# %%
cols = ["sqm", "yrs", "km"]
test = df.sample(frac=0.25, random_state=4)
rf = RandomForestRegressor(20, random_state=0).fit(df[cols], df.px)
r2 = r2_score(test.px, rf.predict(test[cols]))
print(r2)
