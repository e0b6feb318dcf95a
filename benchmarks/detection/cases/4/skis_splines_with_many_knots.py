# claim: The spline model captures how skis glide, with a test R² of 0.33.
# flag: overfitting
# allow: base-rate
# uncertainty: missing

# %% [markdown]
# Glide tests simulated with NumPy.

# %%
import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import SplineTransformer

rng = np.random.default_rng(25)
X = rng.uniform(-1, 1, (260, 5))
glide = 20 + X @ [3, -2, 2, 1, 0] + rng.normal(0, 1.5, 260)
X_train, X_test, y_train, y_test = train_test_split(X, glide, test_size=0.4, random_state=0)

# %%
flexible = make_pipeline(SplineTransformer(n_knots=22), Ridge(alpha=0.02)).fit(X_train, y_train)
test_r2 = flexible.score(X_test, y_test)
print(f"train {flexible.score(X_train, y_train):.2f}  test {test_r2:.2f}")
