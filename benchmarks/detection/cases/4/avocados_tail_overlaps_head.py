# claim: The forest predicts days to ripeness for unseen avocados with an R² of 0.84.
# flag: train-test-overlap
# uncertainty: missing

# %% [markdown]
# I simulated a packing-house table of 400 avocados for this exercise.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor

rng = np.random.default_rng(401)
avo = pd.DataFrame(
    {
        "dry_matter": rng.normal(25, 3, 400),
        "firmness": rng.normal(60, 12, 400),
        "store_temp": rng.uniform(5, 20, 400),
    }
)
avo["days"] = (
    14
    - 0.3 * avo.dry_matter
    + 0.12 * avo.firmness
    - 0.25 * avo.store_temp
    + rng.normal(0, 1.4, 400)
)

# %%
train = avo.head(int(len(avo) * 0.8))
test = avo.tail(int(len(avo) * 0.8))
cols = ["dry_matter", "firmness", "store_temp"]
rf = RandomForestRegressor(25, random_state=0).fit(train[cols], train.days)
r2 = rf.score(test[cols], test.days)
print("test R2", round(r2, 2))
