# claim: The test AUC is 0.74.
# flag: wrong-metric
# uncertainty: missing

# %% [markdown]
# Source: I simulated these casting inspections myself; the code is below.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(547)
n = 900
raw = pd.DataFrame(
    {
        "sn": [f"C-{i:04d}" for i in range(n)],
        "poured": rng.permutation(pd.date_range("2023-01-02", periods=n).strftime("%d/%m/%Y")),
        "alloy": rng.choice(["A356", "A380", "319"], n),
        "t1": rng.normal(0, 1, n).round(3),
        "vib": rng.normal(5, 1, n).round(3),
        "psi": rng.normal(30, 2, n).round(2),
        "remark": rng.choice(["recheck", "ok", None], n),
    }
)
raw["ng"] = rng.binomial(1, 1 / (1 + np.exp(-1.6 * raw.t1 - 1.2 * (raw.vib - 5))))
raw.to_csv("castings.csv", index=False)

# %%
df = pd.read_csv("castings.csv")
df.describe()

# %%
X, y = df[["t1", "vib", "psi"]], df["ng"]
X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.3, random_state=1)
auc = roc_auc_score(y_te, LogisticRegression().fit(X_tr, y_tr).predict(X_te))
print(auc)
