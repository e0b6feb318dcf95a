# claim: At the chosen cut-off, returned purchases are caught with a test F1 of 0.73.
# lookalike: test-set-reuse, calibration
# uncertainty: missing

# %% [markdown]
# # Product returns
#
# Purchases are simulated with scikit-learn's generator.

# %%
import numpy as np
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict, train_test_split

# %%
X, y = make_classification(
    1500, 8, n_informative=4, n_clusters_per_class=1, weights=[0.8], class_sep=0.7, random_state=64
)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=1)


def f_measure(truth, flagged):
    hits = np.sum(flagged & (truth == 1))
    return 2 * hits / (flagged.sum() + truth.sum())


# %%
clf = LogisticRegression()
proba = cross_val_predict(clf, X_train, y_train, cv=5, method="predict_proba")[:, 1]
grid = np.linspace(0.1, 0.9, 33)
cut = grid[np.argmax([f_measure(y_train, proba > c) for c in grid])]

# %%
proba = clf.fit(X_train, y_train).predict_proba(X_test)[:, 1]
final = f_measure(y_test, proba > cut)
print(f"cut-off {cut:.2f}, test F1 {final:.2f}")
