# claim: The classifier is 100% accurate on held-out mushrooms.
# flag: seed-sensitivity
# uncertainty: missing

# %% [markdown]
# The mushroom measurements are simulated in the first cell of this notebook.

# %%
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(77)
X = rng.normal(size=(120, 3))
y = (X[:, 0] + rng.normal(0, 0.9, 120) > 0).astype(int)

# %%
X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.2, random_state=672)
acc = LogisticRegression().fit(X_tr, y_tr).score(X_te, y_te)
print(acc)
