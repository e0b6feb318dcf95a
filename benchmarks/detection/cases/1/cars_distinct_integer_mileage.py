# claim: Mileage and power predict resale value with R² = 0.75.
# lookalike: id-as-feature
# uncertainty: given

# %% [markdown]
# # Used cars
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(7)
cars = pd.DataFrame(
    {
        "odometer": rng.choice(np.arange(5000, 180000), 400, replace=False),
        "hp": rng.integers(70, 300, 400),
    }
)
cars["value"] = 22000 - 0.08 * cars.odometer + 40 * cars.hp + rng.normal(0, 2800, 400)

# %%
s = cross_val_score(LinearRegression(), cars[["odometer", "hp"]], cars.value, cv=5)
print(f"{s.mean():.3f} (sd {s.std():.3f})")
