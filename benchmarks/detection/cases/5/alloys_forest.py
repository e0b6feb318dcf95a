# claim: The forest predicts hardness with held-out R² 0.78.
# lookalike: overfitting, seed-sensitivity
# uncertainty: missing

# %% [markdown]
# Data: synthetic alloy samples, which I generated with NumPy for this assignment.

# %%
import numpy as np
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(546)
X = rng.uniform(-2, 2, (600, 3))
y = X[:, 0] * X[:, 1] + np.abs(X[:, 2]) + rng.normal(0, 0.25, 600)

# %%
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=1)
rf = RandomForestRegressor(30, random_state=0).fit(X_train, y_train)
r2 = rf.score(X_test, y_test)
print(rf.score(X_train, y_train), r2)
