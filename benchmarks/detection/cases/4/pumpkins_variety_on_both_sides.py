# claim: LightGBM predicts pumpkin weight with a test RMSE of 0.88 kg.
# lookalike: group-leak
# uncertainty: missing

# %% [markdown]
# Simulated harvest of twelve standard varieties, one row per pumpkin.

# %%
import numpy as np
import pandas as pd
from lightgbm import LGBMRegressor
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(62)
kind = rng.integers(0, 12, 900)
patch = pd.DataFrame(
    {
        "variety": pd.Categorical(np.array(list("ABCDEFGHIJKL"))[kind]),
        "water": rng.uniform(10, 40, 900),
        "sun_hours": rng.uniform(4, 10, 900),
    }
)
kg = (
    rng.uniform(3, 9, 12)[kind]
    + 0.1 * patch.water
    + 0.3 * patch.sun_hours
    + rng.normal(0, 0.8, 900)
)

# %%
X_train, X_test, y_train, y_test = train_test_split(patch, kg, random_state=42)
model = LGBMRegressor(n_estimators=50, num_leaves=8, n_jobs=1, verbose=-1).fit(X_train, y_train)
rmse = root_mean_squared_error(y_test, model.predict(X_test))
print(f"RMSE: {rmse:.2f}")
