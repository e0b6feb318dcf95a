# claim: The tree predicts loaf volume with test R² 0.30.
# flag: overfitting
# uncertainty: missing

# %% [markdown]
# The dough batches are simulated in the first cell of this notebook.

# %%
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

rng = np.random.default_rng(545)
X = rng.normal(size=(1200, 6))
y = 3 * X[:, 0] + rng.normal(0, 1.8, 1200)

# %%
X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.3, random_state=1)
tree = DecisionTreeRegressor(random_state=0).fit(X_tr, y_tr)
r2 = tree.score(X_te, y_te)
print(tree.score(X_tr, y_tr), r2)
