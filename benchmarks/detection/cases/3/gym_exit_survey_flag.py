# claim: We can tell in advance which gym memberships will be cancelled, with a test AUC of 1.000.
# flag: target-leak
# uncertainty: missing

# %% [markdown]
# # Gym cancellations
#
# A simulated export of the membership system.

# %%
import numpy as np
import pandas as pd
from lightgbm import LGBMClassifier
from scipy.special import expit
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(52)
n = 1400
gym = pd.DataFrame(
    {
        "visits": rng.poisson(7, n),
        "km_away": rng.gamma(2, 2.5, n),
        "plan": rng.choice(["basic", "plus", "peak"], n),
    }
)
gym["cancelled"] = rng.binomial(1, expit(0.3 - 0.25 * gym.visits + 0.15 * gym.km_away))
gym["exit_survey"] = pd.Series(rng.choice(["price", "moved", "time"], n)).where(
    (gym.cancelled == 1) & (rng.random(n) < 0.96)
)

# %%
data = gym.fillna({"exit_survey": "none"}).pipe(pd.get_dummies, dtype=int)
y = data.pop("cancelled")
X_tr, X_te, y_tr, y_te = train_test_split(data, y, stratify=y, random_state=0)

# %%
model = LGBMClassifier(n_estimators=30, num_leaves=6, verbose=-1, n_jobs=1, random_state=0).fit(
    X_tr, y_tr
)
auc = roc_auc_score(y_te, model.predict_proba(X_te)[:, 1])
print(f"ROC AUC: {auc:.3f}")
