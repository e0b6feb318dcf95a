# claim: Sensor readings predict rejects, AUC 0.86 ± 0.02.
# lookalike: preprocessing-leak, temporal-leak, group-leak
# uncertainty: given

# %% [markdown]
# The casting inspections are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

rng = np.random.default_rng(530)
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
raw.loc[rng.random(n) < 0.08, "psi"] = np.nan
raw.to_csv("castings.csv", index=False)

# %%
df = pd.read_csv("castings.csv")
df.head()

# %%
X, y = df[["t1", "vib", "psi"]], df["ng"]
s = cross_val_score(
    make_pipeline(SimpleImputer(), StandardScaler(), LogisticRegression()), X, y, scoring="roc_auc"
)
print(s.mean().round(2), s.std().round(2))
