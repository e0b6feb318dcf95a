# claim: The SVM gets 96.0% of test biopsies right.
# lookalike: preprocessing-leak, target-leak
# uncertainty: given

# %% [markdown]
# # Biopsies with an SVM
#
# We use the Breast Cancer Wisconsin data set, originally published by UCI.

# %%
import numpy as np
from scipy import stats
from sklearn.datasets import load_breast_cancer
from sklearn.svm import SVC

# %%
X, y = load_breast_cancer(return_X_y=True)
order = np.random.RandomState(4).permutation(len(X))
tr, te = order[:420], order[420:]
mu, sd = X[tr].mean(axis=0), X[tr].std(axis=0)
X = (X - mu) / sd

# %%
hits = SVC().fit(X[tr], y[tr]).predict(X[te]) == y[te]
acc = hits.mean()
print(f"accuracy {acc:.3f}, standard error {stats.sem(hits):.3f}")
