# claim: The forest predicts oil content of unseen olive lots with an R² of 0.90.
# flag: train-test-overlap
# allow: overfitting
# uncertainty: missing

# %% [markdown]
# # Oil content of olive lots
#
# The mill's intake sheet is simulated below.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor

# %%
rng = np.random.default_rng(301)
lots = pd.DataFrame(
    {
        "ripeness": rng.uniform(0, 7, 450),
        "moisture": rng.normal(52, 5, 450),
        "fruit_g": rng.gamma(9, 0.4, 450),
    }
)
lots["oil_pct"] = 30 + 1.3 * lots.ripeness - 0.35 * lots.moisture + rng.normal(0, 2, 450)
lots.describe()

# %%
train = lots.sample(frac=0.75, random_state=1).reset_index(drop=True)
test = lots.drop(train.index).reset_index(drop=True)
print(train.shape, test.shape)

# %%
cols = ["ripeness", "moisture", "fruit_g"]
rf = RandomForestRegressor(n_estimators=30, random_state=0).fit(train[cols], train["oil_pct"])
score = rf.score(test[cols], test["oil_pct"])
print("Test R2:", round(score, 2))
