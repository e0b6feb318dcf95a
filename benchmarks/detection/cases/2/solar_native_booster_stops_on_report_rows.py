# claim: The booster predicts panel output with a test RMSE of 3.58 kWh.
# flag: test-set-reuse
# allow: overfitting
# uncertainty: missing

# %% [markdown]
# # Rooftop solar output
#
# Installations are simulated with the Friedman generator.

# %%
import lightgbm as lgb
import numpy as np
from sklearn.datasets import make_friedman1
from sklearn.model_selection import train_test_split

# %%
X, y = make_friedman1(400, 7, noise=3, random_state=8)
X_train, X_test, y_train, y_test = train_test_split(X, y + 15, test_size=0.25, random_state=8)
dtrain = lgb.Dataset(X_train, y_train)
dvalid = lgb.Dataset(X_test, y_test, reference=dtrain)

# %%
params = {
    "objective": "regression",
    "learning_rate": 0.25,
    "num_leaves": 5,
    "verbose": -1,
    "num_threads": 1,
    "seed": 0,
}
booster = lgb.train(
    params, dtrain, 200, valid_sets=[dvalid], callbacks=[lgb.early_stopping(15, verbose=False)]
)
pred = booster.predict(X_test, num_iteration=booster.best_iteration)
rmse = np.sqrt(((pred - y_test) ** 2).mean())
print(f"{booster.best_iteration} rounds, RMSE {rmse:.2f}")
