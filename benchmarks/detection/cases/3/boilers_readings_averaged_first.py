# claim: Average flue readings predict a boiler's efficiency with a cross-validated R² of 0.70 ±
#   0.05.
# lookalike: group-leak, preprocessing-leak, duplicate-rows
# uncertainty: given

# %% [markdown]
# # Boiler efficiency
#
# Simulated service data, with eight readings on each boiler.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score

# %%
rng = np.random.default_rng(112)
soot = rng.normal(size=220)
boilers = pd.DataFrame(
    {
        "serial": [f"K{i:04d}" for i in range(220)],
        "efficiency": 86 - 3 * soot + rng.normal(0, 1.5, 220),
    }
)
readings = pd.DataFrame(
    {
        "serial": boilers.serial.repeat(8).values,
        "flue_c": rng.normal(140 + 12 * soot.repeat(8), 15),
        "co_ppm": rng.normal(70 + 9 * soot.repeat(8), 18),
    }
)

# %%
table = (
    readings.groupby("serial")
    .agg(["mean", "std"])
    .pipe(lambda d: d.set_axis(["_".join(c) for c in d.columns], axis=1))
    .reset_index()
    .merge(boilers, on="serial")
)
s = cross_val_score(
    LinearRegression(),
    table.filter(regex="mean|std"),
    table.efficiency,
    cv=KFold(5, shuffle=True, random_state=0),
)
print(f"R2 {s.mean():.2f} ± {s.std():.2f}")
