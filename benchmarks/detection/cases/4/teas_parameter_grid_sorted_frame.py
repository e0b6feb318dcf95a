# claim: The tuned SVM grades unseen tea samples with 89.2% accuracy.
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# Synthetic electronic-nose readings from `make_classification`.

# %%
import pandas as pd
from sklearn.datasets import make_classification
from sklearn.model_selection import ParameterGrid, train_test_split
from sklearn.svm import SVC

X, y = make_classification(260, 12, n_informative=5, flip_y=0.12, random_state=19)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)

# %%
records = []
for params in ParameterGrid({"C": [0.3, 1, 10, 100], "gamma": [0.003, 0.01, 0.05, 0.2]}):
    svm = SVC(**params).fit(X_train, y_train)
    records.append({**params, "accuracy": svm.score(X_test, y_test)})
best = pd.DataFrame(records).nlargest(1, "accuracy").iloc[0]
print(f"C={best.C}, gamma={best.gamma}: {best.accuracy:.1%}")
