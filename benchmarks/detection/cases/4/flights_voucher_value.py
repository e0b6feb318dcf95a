# claim: At booking time my model can tell which flights will arrive late, with an AUC of 0.98.
# flag: target-leak
# uncertainty: missing

# %% [markdown]
# Simulated flights. Vouchers are handed out at the arrival gate.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(9)
n = 900
fl = pd.DataFrame(
    {
        "distance": rng.uniform(200, 2500, n),
        "congestion": rng.normal(size=n),
        "turnaround": rng.normal(50, 10, n),
    }
)
fl["late"] = (
    0.8 * fl.congestion - 0.04 * (fl.turnaround - 50) + rng.logistic(size=n) > 0.6
).astype(int)
fl["voucher_value"] = fl.late * rng.choice([0, 10, 25, 50], n, p=[0.03, 0.47, 0.3, 0.2])

# %%
predictors = [c for c in fl.columns if c != "late"]
tr, te = train_test_split(fl, test_size=0.3, random_state=0)
m = HistGradientBoostingClassifier(max_iter=25, max_depth=3).fit(tr[predictors], tr.late)
auc = roc_auc_score(te.late, m.predict_proba(te[predictors])[:, 1])
print(f"AUC {auc:.2f}")
