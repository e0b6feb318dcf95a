# claim: XGBoost predicts turbine output with a test RMSE of 1.91.
# lookalike: test-set-reuse
# uncertainty: missing

# %% [markdown]
# # Turbine output
#
# One record per turbine, simulated with the Friedman generator.

# %%
import numpy as np
from sklearn.datasets import make_friedman1
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split
from xgboost import XGBRegressor

# %%
X, y = make_friedman1(1400, 7, noise=1.5, random_state=63)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.4, random_state=0)
X_val, X_test, y_val, y_test = train_test_split(X_test, y_test, test_size=0.5, random_state=0)

# %%
fitted = {}
for depth in (2, 3):
    model = XGBRegressor(
        n_estimators=80, max_depth=depth, early_stopping_rounds=5, n_jobs=1, max_bin=64
    )
    fitted[depth] = model.fit(X_train, y_train, eval_set=[(X_val, y_val)], verbose=False)
model = min(fitted.values(), key=lambda m: m.best_score)
rmse = np.sqrt(mean_squared_error(y_test, model.predict(X_test)))
print(f"depth {model.max_depth}, test RMSE {rmse:.2f}")
