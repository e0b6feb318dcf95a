# claim: Ridge has a test MAE of 23.2, far below guessing the mean.
# lookalike: test-set-reuse, base-rate, distribution-shift
# uncertainty: missing

# %% [markdown]
# The flat sales are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import GridSearchCV, train_test_split

rng = np.random.default_rng(542)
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
df.head()

# %%
X, y = df[["sqm", "yrs", "km"]], df["px"]
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=1)
gs = GridSearchCV(Ridge(), {"alpha": [0.1, 10, 1000]}, cv=3).fit(X_train, y_train)
mae = mean_absolute_error(y_test, gs.predict(X_test))
print(mae, "baseline", (y_test - y_train.mean()).abs().mean())
