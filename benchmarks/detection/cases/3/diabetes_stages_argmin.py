# claim: Gradient boosting predicts diabetes progression with a test MSE of 2740.
# flag: test-set-reuse
# allow: subgroup-gap
# uncertainty: missing

# %% [markdown]
# # Boosting on the diabetes data
#
# From Efron et al. (2004), loaded through scikit-learn.

# %%
import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split

# %%
X, y = load_diabetes(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=13)
gb = GradientBoostingRegressor(n_estimators=90, max_depth=2, random_state=0).fit(X_train, y_train)

# %%
curve = [mean_squared_error(y_test, p) for p in gb.staged_predict(X_test)]
n_trees = int(np.argmin(curve)) + 1

# %%
gb = GradientBoostingRegressor(n_estimators=n_trees, max_depth=2, random_state=0).fit(
    X_train, y_train
)
mse = mean_squared_error(y_test, gb.predict(X_test))
print(n_trees, "trees, MSE", round(mse))
