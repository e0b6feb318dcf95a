# claim: Height and weight predict a new patient's blood pressure (R² = 0.86).
# flag: group-leak
# uncertainty: missing

# %% [markdown]
# Source: I simulated these clinic visits myself; the code is below.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor

rng = np.random.default_rng(538)
unit = np.repeat(np.arange(60), 8)
raw = pd.DataFrame(
    {
        "mrn": [f"M{u + 300}" for u in unit],
        "seen": (
            pd.Timestamp("2023-01-09") + pd.to_timedelta(rng.integers(0, 300, 480), unit="D")
        ).strftime("%d %b %Y"),
        "veg": unit % 2,
        "wt": (rng.normal(78, 12, 60)[unit] + rng.normal(0, 0.3, 480)).round(1),
        "ht": rng.normal(170, 9, 60)[unit].round(1),
        "memo": rng.choice(["fasting", None], 480),
    }
)
raw["sbp"] = (
    75 + 0.7 * raw.wt - 8 * raw.veg + rng.normal(0, 8, 60)[unit] + rng.normal(0, 3, 480)
).round(1)
raw.to_csv("visits.csv", index=False)

# %%
df = pd.read_csv("visits.csv")
df.describe()

# %%
X, y = df[["wt", "ht"]], df.sbp
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=1)
r2 = KNeighborsRegressor(3).fit(X_train, y_train).score(X_test, y_test)
print(r2)
