# claim: On held-out peppers the model predicts pungency with an R² of 0.71, so it explains about
#   71% of the variance.
# lookalike: train-test-overlap, unsupported-number, test-set-reuse
# uncertainty: missing

# %% [markdown]
# # Pepper heat
#
# 520 simulated fruits. A 2019 trade report quoted an R² of 0.35 for visual grading. We keep 25%
# of the fruits for testing, and refit on everything only for deployment.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(127)
fruit = pd.DataFrame(
    {
        "redness": rng.uniform(0, 1, 520),
        "wall_mm": rng.normal(2.5, 0.5, 520),
        "dry_days": rng.poisson(9, 520),
    }
)
heat = (
    3 + 1.5 * fruit.redness - 0.6 * fruit.wall_mm + 0.08 * fruit.dry_days + rng.normal(0, 0.4, 520)
)

# %%
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

model = LinearRegression()
X_train, X_test, y_train, y_test = train_test_split(fruit, heat, test_size=0.25, random_state=3)
r2 = model.fit(X_train, y_train).score(X_test, y_test)
print("test:", r2, "mean only:", DummyRegressor().fit(X_train, y_train).score(X_test, y_test))

# %%
model.fit(fruit, heat)
print("fit of the deployed model:", round(model.score(fruit, heat), 3))
