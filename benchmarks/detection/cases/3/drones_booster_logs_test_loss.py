# claim: After a fixed 40 rounds, XGBoost predicts flight time with a test RMSE of 2.37 minutes.
# lookalike: test-set-reuse, overfitting
# uncertainty: missing

# %% [markdown]
# # Drone endurance
#
# Simulated flights. The number of rounds was fixed beforehand.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(114)
flights = pd.DataFrame(
    {
        "payload": rng.uniform(0, 2, 1200),
        "wind": rng.gamma(3, 1.5, 1200),
        "battery_wh": rng.uniform(60, 120, 1200),
    }
)
minutes = (
    0.4 * flights.battery_wh / (1 + 0.4 * flights.payload)
    - 0.6 * flights.wind
    + rng.normal(0, 2, 1200)
)
X_train, X_test, y_train, y_test = train_test_split(flights, minutes, random_state=5)

# %%
import xgboost as xgb
from sklearn.metrics import root_mean_squared_error

dtrain, dtest = xgb.DMatrix(X_train, y_train), xgb.DMatrix(X_test, y_test)
history = {}
booster = xgb.train(
    {"max_depth": 3, "eta": 0.15, "nthread": 1},
    dtrain,
    40,
    evals=[(dtrain, "train"), (dtest, "test")],
    evals_result=history,
    verbose_eval=False,
)
rmse = root_mean_squared_error(y_test, booster.predict(dtest))
print(f"RMSE {rmse:.2f}")
