# claim: The regression has a test R² of 0.80.
# lookalike: column-types, id-as-feature
# uncertainty: missing

# %% [markdown]
# # House prices
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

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
homes.insert(0, "listing_id", np.arange(40001, 40001 + n))
homes["year_renovated"] = np.where(rng.random(n) < 0.4, -999, rng.integers(1990, 2024, n))
homes["hoa"] = [f"${v:,}" for v in rng.integers(0, 3000, n)]

# %%
train, test = train_test_split(homes, random_state=0)
cols = ["sqft", "baths", "lot", "commute"]
r2 = LinearRegression().fit(train[cols], train.price).score(test[cols], test.price)
print(f"{r2:.3f}")
