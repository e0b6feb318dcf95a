# claim: The cable-fault detector has a balanced accuracy of 0.90 on the test set.
# lookalike: test-set-reuse, calibration
# uncertainty: missing

# %% [markdown]
# Synthetic sensor features.

# %%
import numpy as np
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score, roc_curve

X, y = make_classification(1000, 6, weights=[0.75], flip_y=0.05, random_state=65)
train, val, test = np.split(np.random.default_rng(0).permutation(1000), [550, 750])
clf = LogisticRegression().fit(X[train], y[train])
proba = clf.predict_proba(X)[:, 1]

# %%
fpr, tpr, cuts = roc_curve(y[val], proba[val])
cut = cuts[np.argmax(tpr - fpr)]
bal = balanced_accuracy_score(y[test], proba[test] >= cut)
print(f"cutoff {cut:.2f}, balanced accuracy {bal:.2f}")
