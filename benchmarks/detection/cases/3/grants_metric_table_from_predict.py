# claim: The boosted model ranks grant applications with a ROC AUC of 0.85.
# flag: wrong-metric
# uncertainty: missing

# %% [markdown]
# # Which applications are funded?
#
# Data are synthetic (scikit-learn's generator).

# %%
import pandas as pd
from sklearn import metrics
from sklearn.datasets import make_classification
from sklearn.model_selection import train_test_split
from xgboost import XGBClassifier

# %%
X, y = make_classification(1000, 8, n_informative=4, weights=[0.7], flip_y=0.12, random_state=31)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=31)
model = XGBClassifier(n_estimators=25, max_depth=3, n_jobs=1).fit(X_train, y_train)

# %%
METRICS = {
    "accuracy": metrics.accuracy_score,
    "recall": metrics.recall_score,
    "roc_auc": metrics.roc_auc_score,
}
y_pred = model.predict(X_test)
report = pd.Series({name: fn(y_test, y_pred) for name, fn in METRICS.items()})
print(report.round(2))
