# claim: The phishing filter has a test ROC AUC of 0.677.
# flag: wrong-metric
# uncertainty: missing

# %% [markdown]
# # Phishing pages
#
# Page features are simulated with scikit-learn's generator.

# %%
import numpy as np
import statsmodels.api as sm
from sklearn.datasets import make_classification
from sklearn.metrics import auc, confusion_matrix, roc_curve
from sklearn.model_selection import train_test_split

# %%
X, y = make_classification(
    1200,
    9,
    n_informative=4,
    n_clusters_per_class=1,
    weights=[0.7],
    class_sep=0.6,
    n_redundant=0,
    random_state=22,
)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=22)
logit = sm.Logit(y_train, sm.add_constant(X_train)).fit(disp=0)

# %%
pred = logit.predict(sm.add_constant(X_test))
pred = np.where(pred > 0.5, 1, 0)
print(confusion_matrix(y_test, pred))
fpr, tpr, _ = roc_curve(y_test, pred)
area = auc(fpr, tpr)
print(f"ROC AUC {area:.3f}")
