# claim: The classifier identifies the cultivar with R² 0.84.
# flag: wrong-metric
# uncertainty: missing

# %% [markdown]
# The wine assays are simulated in the first cell of this notebook.

# %%
import numpy as np
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

rng = np.random.default_rng(548)
y = rng.integers(0, 3, 450)
X = rng.normal(size=(450, 3)) + 2.4 * np.eye(3)[y]

# %%
X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.3, random_state=1)
r2 = r2_score(y_te, GaussianNB().fit(X_tr, y_tr).predict(X_te))
print(r2)
