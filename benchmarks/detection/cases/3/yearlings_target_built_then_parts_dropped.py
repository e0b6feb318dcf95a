# claim: Catalogue details predict whether a horse beats its reserve with a test AUC of 0.74.
# lookalike: target-leak, id-as-feature
# uncertainty: missing

# %% [markdown]
# # Yearling sales
#
# A simulated sale ledger.

# %%
import numpy as np
import pandas as pd
from lightgbm import LGBMClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(108)
sale = pd.DataFrame(
    {
        "lot": np.arange(1, 901),
        "pedigree": rng.normal(0, 1, 900),
        "vet_score": rng.normal(7, 1, 900),
        "reserve": rng.lognormal(10, 0.4, 900),
    }
)
sale["hammer"] = sale.reserve * np.exp(
    0.2 * sale.pedigree + 0.12 * (sale.vet_score - 7) + rng.normal(0, 0.25, 900)
)
sale["margin"] = sale.hammer - sale.reserve
sale["sold"] = (sale.margin > 0).astype(int)
sale.corr()["sold"]

# %%
X = sale.set_index("lot").drop(columns=["hammer", "margin"])
y = X.pop("sold")
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=3)
gbm = LGBMClassifier(n_estimators=40, num_leaves=4, verbose=-1, n_jobs=1).fit(X_train, y_train)
auc = roc_auc_score(y_test, gbm.predict_proba(X_test).T[1])
print(f"AUC = {auc:.2f}")
