# claim: The model ranks rare buyers above other leads, AUC 0.81.
# lookalike: calibration, base-rate
# uncertainty: missing

# %% [markdown]
# Data: synthetic sales leads, which I generated with NumPy for this assignment.

# %%
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(552)
X = rng.normal(size=(2500, 3))
y = rng.binomial(1, 1 / (1 + np.exp(3.6 - 1.6 * X[:, 0])))

# %%
X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.3, random_state=1)
auc = roc_auc_score(
    y_te, LogisticRegression(class_weight="balanced").fit(X_tr, y_tr).predict_proba(X_te)[:, 1]
)
print(auc)
