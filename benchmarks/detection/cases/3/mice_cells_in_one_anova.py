# claim: Cell diameter differs between the three diets (F = 19.8, p = 5e-09).
# flag: non-independence
# uncertainty: arguable

# %% [markdown]
# # Fat cell size
#
# Simulated microscopy from twelve mice, with diets assigned at random.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(58)
mice = pd.DataFrame({"mouse": [f"m{i}" for i in range(12)], "diet": ["chow", "fat", "sugar"] * 4})
cells = mice.loc[mice.index.repeat(45)].reset_index(drop=True)
cells["diameter"] = np.repeat(rng.normal(70, 7, 12), 45) + rng.normal(0, 5, len(cells))
cells.groupby("diet").diameter.describe()

# %%
F, p = stats.f_oneway(*cells.groupby("diet")["diameter"].apply(list))
print(f"F = {F:.1f}, p = {p:.1g}")
