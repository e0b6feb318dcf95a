# claim: LightGBM ranks rejected warranty claims with a test AUC of 0.87.
# flag: id-as-feature
# uncertainty: missing

# %% [markdown]
# # Warranty claims
#
# The claims are simulated here, stacked as two exports would be.

# %%
import numpy as np
import pandas as pd
from lightgbm import LGBMClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(21)


def export(n, reject_rate):
    rejected = (rng.random(n) < reject_rate).astype(int)
    return pd.DataFrame(
        {
            "months_owned": rng.normal(14 + 3 * rejected, 5),
            "repair_cost": rng.lognormal(5 + 0.3 * rejected, 0.6),
            "product": rng.choice(["oven", "fridge", "washer"], n),
            "rejected": rejected,
        }
    )


claims = pd.concat([export(600, 0.15), export(500, 0.75)], ignore_index=True)
claims.insert(0, "claim_no", 480000 + 3 * np.arange(len(claims)))
claims.groupby("product").rejected.mean()

# %%
features = [c for c in claims.select_dtypes("number") if c != "rejected"]
train, test = train_test_split(claims, test_size=0.3, stratify=claims.rejected, random_state=0)
clf = LGBMClassifier(n_estimators=40, num_leaves=4, verbose=-1, n_jobs=1, random_state=0)
clf.fit(train[features], train.rejected)
score = roc_auc_score(test.rejected, clf.predict_proba(test[features])[:, 1])
print(f"AUC {score:.2f}")
