# claim: The selected model predicts bond strength with a test RMSE of 1.10.
# lookalike: test-set-reuse, train-test-overlap
# uncertainty: missing

# %% [markdown]
# # Bond strength
#
# Simulated lap-shear tests.

# %%
import numpy as np
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error
from sklearn.neighbors import KNeighborsRegressor
from sklearn.svm import SVR
from sklearn.tree import DecisionTreeRegressor

# %%
rng = np.random.default_rng(113)
X = rng.uniform(-1, 1, (750, 4))
y = 12 + 3 * X[:, 0] - 4 * X[:, 1] ** 2 + rng.normal(0, 1, 750)
train, valid, test = np.split(rng.permutation(750), [450, 600])

# %%
candidates = {
    "ridge": Ridge(),
    "tree": DecisionTreeRegressor(max_depth=4, random_state=0),
    "knn": KNeighborsRegressor(10),
    "svr": SVR(),
}


def error(model, rows):
    return mean_squared_error(y[rows], model.predict(X[rows])) ** 0.5


board = {name: error(m.fit(X[train], y[train]), valid) for name, m in candidates.items()}
choice = min(board, key=board.get)

# %%
both = np.concatenate([train, valid])
final = error(candidates[choice].fit(X[both], y[both]), test)
print(f"{choice}: test RMSE {final:.2f}")
