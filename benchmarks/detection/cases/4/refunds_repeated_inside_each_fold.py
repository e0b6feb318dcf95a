# claim: Refund abuse is detected with a cross-validated AUC of 0.88 (SD 0.07).
# lookalike: train-test-overlap, duplicate-rows
# uncertainty: given

# %% [markdown]
# Orders are synthetic, from scikit-learn's generator.

# %%
import numpy as np
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold

X, y = make_classification(
    900, 8, n_informative=4, n_clusters_per_class=1, weights=[0.87], random_state=50
)
aucs = []
for tr, va in StratifiedKFold(5, shuffle=True, random_state=0).split(X, y):
    boosted = np.repeat(tr, np.where(y[tr] == 1, 6, 1))
    clf = LogisticRegression().fit(X[boosted], y[boosted])
    aucs.append(roc_auc_score(y[va], clf.predict_proba(X[va])[:, 1]))
print(f"AUC {np.mean(aucs):.2f} (SD {np.std(aucs):.2f})")
