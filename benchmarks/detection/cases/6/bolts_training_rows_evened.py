# claim: Recall for sheared bolts is 1.00 at a precision of 0.86.
# lookalike: train-test-overlap, base-rate
# uncertainty: missing

# %% [markdown]
# Synthetic bolt measurements.

# %%
import numpy as np
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_score, recall_score
from sklearn.model_selection import train_test_split
from sklearn.utils import resample

# %%
X, y = make_classification(
    1200, 6, weights=[0.88], class_sep=1.5, n_clusters_per_class=1, random_state=2
)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
extra = resample(X_train[y_train == 1], n_samples=300, random_state=0)

# %%
pred = (
    LogisticRegression().fit(np.vstack([X_train, extra]), np.r_[y_train, [1] * 300]).predict(X_test)
)
rec, prec = recall_score(y_test, pred), precision_score(y_test, pred)
print(rec, prec)
