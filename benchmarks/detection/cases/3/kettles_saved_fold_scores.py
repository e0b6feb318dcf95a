# claim: Boiling time is predicted with a cross-validated R² of 0.744 (SD 0.064).
# flag: stale-output
# uncertainty: given

# %% [markdown]
# # Kettle bench tests
#
# The measurements are simulated.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(2)
bench = pd.DataFrame({"litres": rng.uniform(0.5, 1.7, 240), "watts": rng.uniform(1800, 3000, 240)})
bench["seconds"] = 150 + 140 * bench.litres - 0.06 * bench.watts + rng.normal(0, 30, 240)
print(bench.shape)
# >> (240, 3)

# %%
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score

s = cross_val_score(LinearRegression(), bench[["litres", "watts"]], bench.seconds, cv=6)
print(f"R2 {s.mean():.3f}, SD {s.std():.3f}")
# >> R2 0.912, SD 0.017
