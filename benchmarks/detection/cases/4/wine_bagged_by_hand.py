# claim: A vote of 15 bootstrapped trees classifies 98% of the held-out wines correctly.
# lookalike: train-test-overlap, test-set-reuse
# uncertainty: missing

# %% [markdown]
# UCI wine data, shipped with scikit-learn.

# %%
import numpy as np
from scipy import stats
from sklearn.datasets import load_wine
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import resample

X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=4, stratify=y)

# %%
votes = []
for b in range(15):
    Xb, yb = resample(X_train, y_train, random_state=b)
    votes.append(DecisionTreeClassifier(max_features=4, random_state=b).fit(Xb, yb).predict(X_test))
acc = accuracy_score(y_test, stats.mode(np.array(votes), axis=0).mode)
print(f"accuracy {acc:.0%}")
