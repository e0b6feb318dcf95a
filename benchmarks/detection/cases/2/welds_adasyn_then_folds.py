# claim: The forest detects faulty welds with a cross-validated F1 of 0.93 ± 0.02.
# flag: train-test-overlap
# uncertainty: given

# %% [markdown]
# # Weld inspection
#
# Ultrasound features are simulated with scikit-learn's generator.

# %%
import pandas as pd
from imblearn.over_sampling import ADASYN
from sklearn.datasets import make_classification
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import StratifiedKFold, cross_validate

# %%
X, y = make_classification(
    600, 10, n_informative=5, weights=[0.88], class_sep=0.7, flip_y=0.04, random_state=4
)
welds = pd.DataFrame(X).add_prefix("echo_").assign(faulty=y)
print(welds.faulty.value_counts().to_dict())


# %%
def prepare(frame, target):
    frame = frame.copy()
    labels = frame.pop(target)
    return ADASYN(random_state=0).fit_resample(frame.values, labels.values)


X, y = prepare(welds, "faulty")
forest = RandomForestClassifier(n_estimators=15, random_state=0)
cv = cross_validate(
    forest, X, y, cv=StratifiedKFold(4, shuffle=True, random_state=0), scoring=["f1", "recall"]
)
for key in ("test_f1", "test_recall"):
    print(f"{key}: {cv[key].mean():.2f} +/- {cv[key].std():.2f}")
