# claim: The cubic model has a test R² of -0.49.
# flag: overfitting, base-rate
# uncertainty: missing

# %% [markdown]
# Simulated mortar mixes.

# %%
import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures

# %%
rng = np.random.default_rng(30)
X = rng.uniform(-1, 1, (220, 7))
y = 3 * X[:, 0] + 2 * X[:, 1] + rng.normal(0, 0.7, 220)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=0)

# %%
m = make_pipeline(PolynomialFeatures(3), LinearRegression()).fit(X_train, y_train)
r2 = m.score(X_test, y_test)
print(m.score(X_train, y_train), r2)
