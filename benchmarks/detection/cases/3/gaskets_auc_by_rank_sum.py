# claim: The model ranks leaking gaskets above sound ones with a test AUC of 0.82.
# lookalike: wrong-metric, base-rate, calibration
# uncertainty: missing

# %% [markdown]
# # Gasket leaks
#
# Simulated pressure tests. Scores only set the order of inspection.

# %%
import numpy as np
from scipy import stats
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import recall_score
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(117)
X = rng.normal(size=(3000, 4))
y = rng.binomial(1, expit(-3.6 + 1.3 * X[:, 0] + 0.8 * X[:, 1]))
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, test_size=0.4, random_state=0)
model = LogisticRegression(class_weight="balanced").fit(X_train, y_train)


# %%
def rank_auc(truth, score):
    ranks = stats.rankdata(score)
    pos = truth.sum()
    return (ranks[truth == 1].sum() - pos * (pos + 1) / 2) / (pos * (len(truth) - pos))


auc = rank_auc(y_test, model.predict_proba(X_test)[:, 1])
print(f"AUC {auc:.2f}, recall {recall_score(y_test, model.predict(X_test)):.2f}")
