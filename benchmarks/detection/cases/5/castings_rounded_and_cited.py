# claim: The model is about 79% accurate.
# lookalike: unsupported-number
# uncertainty: missing

# %% [markdown]
# Data: synthetic casting inspections, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(588)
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
df.shape

# %%
X, y = df[["t1", "vib", "psi"]], df["ng"]
s = cross_val_score(LogisticRegression(), X, y, cv=5)
print(f"accuracy {s.mean():.3f} +/- {s.std():.3f}")

# %% [markdown]
# For comparison, the vendor's 2019 report quotes 64.5% for visual checks. We used 5 folds.
