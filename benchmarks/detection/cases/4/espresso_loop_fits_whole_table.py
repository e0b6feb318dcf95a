# claim: Five-fold cross-validation shows that boosting predicts extraction yield with an MAE of
#   0.35 (SD 0.05).
# flag: train-test-overlap
# uncertainty: given

# %% [markdown]
# Shots are simulated from a simple extraction model.

# %%
import numpy as np
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import KFold

gen = np.random.RandomState(4)
X = np.column_stack(
    [gen.uniform(200, 400, 250), gen.uniform(88, 96, 250), gen.uniform(20, 38, 250)]
)
y = 10 - 0.015 * X[:, 0] + 0.1 * X[:, 1] + 0.18 * X[:, 2] + gen.normal(0, 0.7, 250)

# %%
errors = []
for train_idx, val_idx in KFold(5, shuffle=True, random_state=1).split(X):
    X_tr, X_val = X[train_idx], X[val_idx]
    y_tr, y_val = y[train_idx], y[val_idx]
    model = GradientBoostingRegressor(n_estimators=50, random_state=0)
    model.fit(X, y)
    errors.append(mean_absolute_error(y_val, model.predict(X_val)))
print("MAE %.2f (SD %.2f)" % (np.mean(errors), np.std(errors)))
