# claim: The model finds sticking valves with a recall of 0.89 and a precision of 0.91 on the test
#   set.
# lookalike: train-test-overlap, base-rate, calibration
# uncertainty: missing

# %% [markdown]
# # Sticking valves
#
# Synthetic data from make_classification.

# %%
from sklearn.datasets import make_classification

X, y = make_classification(
    1500, 8, n_informative=4, n_clusters_per_class=1, weights=[0.88], class_sep=1.5, random_state=3
)

# %%
from imblearn.over_sampling import BorderlineSMOTE
from sklearn.model_selection import train_test_split
from xgboost import XGBClassifier


def prepare(X, y):
    X, X_test, y, y_test = train_test_split(X, y, stratify=y, test_size=0.3, random_state=42)
    X, y = BorderlineSMOTE(random_state=42).fit_resample(X, y)
    return X, X_test, y, y_test


X, X_test, y, y_test = prepare(X, y)
clf = XGBClassifier(n_estimators=30, max_depth=3, n_jobs=1).fit(X, y)

# %%
from sklearn.metrics import classification_report, precision_score, recall_score

pred = clf.predict(X_test)
rec, prec = recall_score(y_test, pred), precision_score(y_test, pred)
print(classification_report(y_test, pred))
