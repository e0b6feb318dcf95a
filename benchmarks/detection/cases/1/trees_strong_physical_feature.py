# claim: Girth and height predict timber volume with R² of 0.96 on the log scale.
# lookalike: target-leak, id-as-feature
# uncertainty: given

# %% [markdown]
# # Timber volume
#
# I generated this synthetic data set myself with NumPy.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score

# %%
rng = np.random.default_rng(6)
stand = pd.DataFrame({"girth": rng.uniform(20, 90, 300), "height": rng.uniform(15, 35, 300)})
stand["volume"] = 3e-5 * stand.girth**2 * stand.height * rng.lognormal(0, 0.17, 300)

# %%
logs = np.log(stand)
r2 = cross_val_score(LinearRegression(), logs[["girth", "height"]], logs.volume, cv=5)
print("R2 by fold", r2.round(3), "mean", r2.mean().round(3), "sd", r2.std().round(3))
