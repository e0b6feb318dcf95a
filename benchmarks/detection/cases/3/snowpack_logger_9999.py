# claim: Snow depth and slope predict spring runoff with a test R² of 0.46.
# flag: column-types
# uncertainty: missing

# %% [markdown]
# # Spring runoff
#
# Simulated logger exports, one catchment per row.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(39)
snow = pd.DataFrame(
    {"depth_cm": rng.normal(140, 35, 600).round(), "slope_deg": rng.uniform(2, 35, 600)}
)
snow["runoff"] = 1.2 * snow.depth_cm + 5 * snow.slope_deg + rng.normal(0, 20, 600)
snow.loc[rng.choice(600, 35, replace=False), "depth_cm"] = 9999
print("missing values:", snow.isna().sum().sum())

# %%
values = snow.values
X_train, X_test, y_train, y_test = train_test_split(values[:, :2], values[:, 2], random_state=0)
r2 = LinearRegression().fit(X_train, y_train).score(X_test, y_test)
print(f"R2 = {r2:.2f}")
