# claim: The classifier recovers 85% of the rare pulsars at 92% precision.
# lookalike: base-rate, wrong-metric
# uncertainty: missing

# %% [markdown]
# # Pulsar candidates
#
# Candidates are simulated with scikit-learn's generator.

# %%
from lightgbm import LGBMClassifier
from sklearn.datasets import make_classification
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import train_test_split

# %%
X, y = make_classification(
    4000,
    8,
    n_informative=5,
    n_clusters_per_class=1,
    weights=[0.95],
    class_sep=1.3,
    flip_y=0.005,
    random_state=73,
)
X_train, X_test, y_train, y_test = train_test_split(
    X, y, test_size=0.35, stratify=y, random_state=0
)
clf = LGBMClassifier(n_estimators=50, num_leaves=6, verbose=-1, n_jobs=1, random_state=0).fit(
    X_train, y_train
)

# %%
tn, fp, fn, tp = confusion_matrix(y_test, clf.predict(X_test)).ravel()
recall, precision = tp / (tp + fn), tp / (tp + fp)
print(f"accuracy {(tp + tn) / len(y_test):.1%} (always 'no': {1 - y_test.mean():.1%})")
print(f"recall {recall:.0%}, precision {precision:.0%}")
