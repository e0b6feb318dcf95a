# claim: Line tension is predicted with a test RMSE of 11.7 N.
# lookalike: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Kite line tension
#
# Simulated flights with different kites.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(102)
raw = pd.DataFrame(
    {
        "wind_knots": rng.uniform(6, 25, 480),
        "area_ft2": rng.uniform(10, 40, 480),
        "temp_f": rng.normal(62, 10, 480),
        "angle": rng.uniform(20, 70, 480),
    }
)
raw["newtons"] = 20 + 0.015 * raw.wind_knots**2 * raw.area_ft2 + rng.normal(0, 12, 480)

# %%
from sklearn.model_selection import train_test_split

X = pd.DataFrame(
    {
        "wind": raw.wind_knots * 0.5144,
        "area": raw.area_ft2 / 10.764,
        "temp": (raw.temp_f - 32) / 1.8,
        "lift": np.sin(np.radians(raw.angle.clip(0, 65))),
    }
)
X["pressure"] = X.wind**2 * X.area
X_train, X_test, y_train, y_test = train_test_split(X, raw.newtons, random_state=8)

# %%
from sklearn.linear_model import Ridge
from sklearn.metrics import root_mean_squared_error

rmse = root_mean_squared_error(y_test, Ridge().fit(X_train, y_train).predict(X_test))
print(f"RMSE {rmse:.1f}")
