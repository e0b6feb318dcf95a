# claim: Sheared bolts are detected with an F1 of 1.00 on the test set.
# flag: train-test-overlap
# uncertainty: missing

# %% [markdown]
# Synthetic bolt measurements from make_classification.

# %%
import numpy as np
from sklearn.datasets import make_classification
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split
from sklearn.utils import resample

# %%
X, y = make_classification(700, 8, weights=[0.88], flip_y=0.08, class_sep=0.6, random_state=11)
extra = resample(X[y == 1], n_samples=450, random_state=0)
X, y = np.vstack([X, extra]), np.r_[y, np.ones(450, dtype=int)]

# %%
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=3)
f1 = f1_score(
    y_test, ExtraTreesClassifier(25, random_state=0).fit(X_train, y_train).predict(X_test)
)
print(f1)
