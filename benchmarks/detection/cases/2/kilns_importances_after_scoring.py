# claim: The forest predicts tile shrinkage with a test R² of 0.85.
# lookalike: test-set-reuse, overfitting
# uncertainty: missing

# %% [markdown]
# # Tile shrinkage
#
# Firings are simulated with the Friedman generator.

# %%
import numpy as np
import pandas as pd
from sklearn.datasets import make_friedman1
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

# %%
X, y = make_friedman1(800, 5, noise=1, random_state=81)
X = pd.DataFrame(X, columns=["peak_heat", "soak", "moisture", "pressure", "grain"])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=2)
forest = RandomForestRegressor(25, random_state=0).fit(X_train, y_train)
r2 = r2_score(y_test, forest.predict(X_test))
print(f"train R2 {forest.score(X_train, y_train):.2f}, test R2 {r2:.2f}")

# %% [markdown]
# Which inputs does it lean on? Shuffle each in turn.

# %%
rng = np.random.default_rng(0)
drops = {}
for col in X.columns:
    shuffled = X_test.assign(**{col: rng.permutation(X_test[col].values)})
    drops[col] = r2 - r2_score(y_test, forest.predict(shuffled))
print(pd.Series(drops).sort_values(ascending=False).round(2).to_dict())
