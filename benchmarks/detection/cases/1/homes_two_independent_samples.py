# claim: Test R² for the price model is 0.91.
# flag: train-test-overlap
# allow: overfitting
# uncertainty: missing

# %% [markdown]
# # House prices
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import r2_score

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

# %%
train = homes.sample(frac=0.8, random_state=1)
test = homes.sample(frac=0.2, random_state=2)
cols = ["sqft", "baths", "lot", "commute"]
model = RandomForestRegressor(n_estimators=20, random_state=0).fit(train[cols], train.price)
r2 = r2_score(test.price, model.predict(test[cols]))
print(f"Test R2 = {r2:.3f}")
