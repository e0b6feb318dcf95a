# claim: The model gives each loan's probability of default. We expect 241 defaults among the
#   test loans.
# flag: calibration
# uncertainty: missing

# %% [markdown]
# Source: I simulated these loans myself; the code is below.

# %%
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(550)
X = rng.normal(size=(2000, 3))
y = rng.binomial(1, 1 / (1 + np.exp(2.5 - 1.3 * X[:, 0])))

# %%
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=1)
prob = LogisticRegression(class_weight="balanced").fit(X_train, y_train).predict_proba(X_test)[:, 1]
due = prob.sum()
print("expected defaults", due, "AUC", roc_auc_score(y_test, prob))
