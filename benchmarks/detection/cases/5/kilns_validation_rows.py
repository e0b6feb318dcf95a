# claim: The chosen model has test R² 0.90.
# lookalike: test-set-reuse
# uncertainty: missing

# %% [markdown]
# Data: synthetic kiln runs, which I generated with NumPy for this assignment.

# %%
import numpy as np
from sklearn.neighbors import KNeighborsRegressor

rng = np.random.default_rng(543)
X = rng.uniform(-2, 2, (900, 2))
y = np.sin(2 * X[:, 0]) + X[:, 1] + rng.normal(0, 0.4, 900)

# %%
tr, va, te = np.split(rng.permutation(900), [500, 700])
models = [KNeighborsRegressor(k).fit(X[tr], y[tr]) for k in (3, 9, 27)]
r2 = max(models, key=lambda m: m.score(X[va], y[va])).score(X[te], y[te])
print(r2)
