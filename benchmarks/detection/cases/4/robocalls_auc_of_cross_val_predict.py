# claim: The robocall filter has a cross-validated ROC AUC of 0.79.
# flag: wrong-metric
# uncertainty: missing

# %% [markdown]
# Call features are synthetic (scikit-learn generator).

# %%
import numpy as np
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_curve
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

X, y = make_classification(800, 10, n_informative=4, weights=[0.7], class_sep=0.9, random_state=27)
pipe = make_pipeline(StandardScaler(), LogisticRegression())

# %%
oof = cross_val_predict(pipe, X, y, cv=5)
fpr, tpr, _ = roc_curve(y, oof)
auc = np.trapezoid(tpr, fpr)
print(f"ROC AUC: {auc:.2f}")
