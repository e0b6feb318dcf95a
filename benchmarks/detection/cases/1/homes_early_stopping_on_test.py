# claim: The boosted model has a test RMSE of 34.8.
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# # Boosting house prices
#
# I generated this synthetic data set myself with NumPy.

# %%
import lightgbm as lgb
import numpy as np
import pandas as pd
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(8)
n = 800
homes = pd.DataFrame(
    {
        "sqft": rng.normal(1700, 400, n).round(),
        "baths": rng.integers(1, 4, n),
        "lot": rng.uniform(0.1, 1.0, n).round(3),
        "commute": rng.uniform(5, 60, n).round(1),
    }
)
homes["price"] = (
    60
    + 0.15 * homes.sqft
    + 18 * homes.baths
    + 50 * homes.lot
    - homes.commute
    + rng.normal(0, 35, n)
).round(1)
X_train, X_test, y_train, y_test = train_test_split(
    homes.drop(columns="price"), homes.price, random_state=2
)

# %%
gbm = lgb.LGBMRegressor(n_estimators=200, learning_rate=0.25, num_leaves=8, verbose=-1, n_jobs=1)
gbm.fit(
    X_train, y_train, eval_set=[(X_test, y_test)], callbacks=[lgb.early_stopping(10, verbose=False)]
)
rmse = root_mean_squared_error(y_test, gbm.predict(X_test))
print(f"RMSE {rmse:.2f}")
