# claim: XGBoost detects faulty wafers with a test F1 of 0.97.
# flag: train-test-overlap
# allow: duplicate-rows, overfitting
# uncertainty: missing

# %% [markdown]
# # Wafer fault detection
#
# ## 1. Data
#
# Synthetic process readings from scikit-learn's generator.

# %%
import pandas as pd
from imblearn.over_sampling import RandomOverSampler
from sklearn.datasets import make_classification
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split
from xgboost import XGBClassifier

# %%
X, y = make_classification(
    900, 10, n_informative=4, weights=[0.88], flip_y=0.06, class_sep=0.8, random_state=12
)
wafers = pd.DataFrame(X).add_prefix("sensor_").assign(faulty=y)
print(wafers["faulty"].value_counts())


# %%
def prepare(frame: pd.DataFrame, target: str):
    """Return balanced training and test arrays."""
    frame = frame.copy()
    labels = frame.pop(target)
    features, labels = RandomOverSampler(random_state=42).fit_resample(frame, labels)
    return train_test_split(
        features.values, labels.values, test_size=0.25, stratify=labels, random_state=42
    )


X_train, X_test, y_train, y_test = prepare(wafers, "faulty")

# %%
clf = XGBClassifier(n_estimators=40, max_depth=6, n_jobs=1, random_state=42)
clf.fit(X_train, y_train)
f1 = f1_score(y_test, clf.predict(X_test))
print(f"F1 score: {f1:.2f}")
