# claim: Cross-validated R² for price is 0.78.
# lookalike: dropped-rows
# uncertainty: given

# %% [markdown]
# # House prices
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score

# %%
rng = np.random.default_rng(8)
n = 800
homes = pd.DataFrame(
    {
        "sqft": rng.normal(1700, 400, n).round(),
        "baths": rng.integers(1, 4, n),
        "lot": rng.uniform(0.1, 1.0, n).round(3),
        "commute": rng.uniform(5, 60, n).round(1),
    }
)
homes["price"] = (
    60
    + 0.15 * homes.sqft
    + 18 * homes.baths
    + 50 * homes.lot
    - homes.commute
    + rng.normal(0, 35, n)
).round(1)
homes["lot"] = homes["lot"].mask(rng.random(n) < 0.3)

# %%
homes = homes.dropna()
r2 = cross_val_score(LinearRegression(), homes.drop(columns="price"), homes.price, cv=5)
print(f"{r2.mean():.3f} ± {r2.std():.3f}")
