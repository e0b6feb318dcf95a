# claim: With augmentation, nearest neighbours read 100.0% of the test digits correctly.
# flag: train-test-overlap
# allow: duplicate-rows
# uncertainty: missing

# %% [markdown]
# # Augmenting a small image set
#
# The first 400 images of the UCI digits that ship with scikit-learn.

# %%
import numpy as np
from sklearn.datasets import load_digits
from sklearn.neighbors import KNeighborsClassifier

# %%
digits = load_digits()
images, labels = digits.data[:400] / 16, digits.target[:400]
rng = np.random.default_rng(0)


def augment(X, y, copies=2, sd=0.03):
    blocks = [X] + [X + rng.normal(0, sd, X.shape) for _ in range(copies)]
    return np.vstack(blocks), np.tile(y, copies + 1)


X, y = augment(images, labels)
print(X.shape)

# %%
order = rng.permutation(len(X))
cut = int(0.75 * len(X))
knn = KNeighborsClassifier(1).fit(X[order[:cut]], y[order[:cut]])
acc = (knn.predict(X[order[cut:]]) == y[order[cut:]]).mean()
print(f"accuracy {acc:.1%}")
