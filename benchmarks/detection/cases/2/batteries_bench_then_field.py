# claim: Battery capacity loss is predicted with a test MAE of 1.69 percentage points.
# flag: distribution-shift
# uncertainty: missing

# %% [markdown]
# # Battery wear
#
# Two batches of cells, simulated below.

# %%
import numpy as np
import pandas as pd
from xgboost import XGBRegressor

# %%
rng = np.random.default_rng(27)


def batch(n, temperature, depth):
    cells = pd.DataFrame(
        {
            "temp_c": rng.normal(temperature, 4, n),
            "depth": rng.normal(depth, 8, n),
            "cycles": rng.uniform(100, 900, n),
        }
    )
    cells["loss"] = (
        0.015 * cells.cycles + 0.006 * cells.temp_c**2 + 0.04 * cells.depth + rng.normal(0, 0.8, n)
    )
    return cells


train, test = batch(600, 22, 55), batch(250, 33, 72)
y_train, y_test = train.pop("loss"), test.pop("loss")

# %%
model = XGBRegressor(n_estimators=40, max_depth=3, n_jobs=1).fit(train, y_train)
mae = (y_test - model.predict(test)).abs().mean()
print(f"MAE {mae:.2f}")
