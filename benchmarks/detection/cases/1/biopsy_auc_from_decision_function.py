# claim: The linear SVM has a test AUC of 0.96.
# lookalike: wrong-metric, calibration
# uncertainty: given

# %% [markdown]
# # Ranking biopsies
#
# We use the Breast Cancer Wisconsin data set, originally published by UCI.

# %%
import numpy as np
from sklearn.datasets import load_breast_cancer
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

# %%
X, y = load_breast_cancer(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X[:, :4], y, random_state=6)
margin = (
    make_pipeline(StandardScaler(), LinearSVC()).fit(X_train, y_train).decision_function(X_test)
)
auc = roc_auc_score(y_test, margin)

# %%
rng = np.random.default_rng(0)
draws = [
    roc_auc_score(y_test[i], margin[i]) for i in rng.integers(0, len(y_test), (80, len(y_test)))
]
print(f"AUC {auc:.3f}, bootstrap 95% interval", np.percentile(draws, [2.5, 97.5]).round(3))
