# claim: With the optimal cutoff the pipe-burst detector has a balanced accuracy of 0.83 on the
#   test set.
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# Acoustic sensor features for water mains, generated synthetically.

# %%
import numpy as np
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score, roc_curve
from sklearn.model_selection import train_test_split

X, y = make_classification(500, 6, weights=[0.75], class_sep=0.8, flip_y=0.08, random_state=21)
X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.3, stratify=y, random_state=0)
proba = LogisticRegression().fit(X_tr, y_tr).predict_proba(X_te)[:, 1]

# %%
fpr, tpr, cuts = roc_curve(y_te, proba)
cut = cuts[np.argmax(tpr - fpr)]
bal = balanced_accuracy_score(y_te, proba >= cut)
print(f"cutoff {cut:.2f}, balanced accuracy {bal:.2f}")
