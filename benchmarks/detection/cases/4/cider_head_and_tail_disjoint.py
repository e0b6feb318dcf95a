# claim: The forest predicts final gravity for unseen cider batches with an R² of 0.88.
# lookalike: train-test-overlap
# uncertainty: missing

# %% [markdown]
# 400 simulated fermentations.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor

rng = np.random.default_rng(49)
cider = pd.DataFrame(
    {
        "sugar": rng.normal(120, 15, 400),
        "yeast": rng.uniform(1, 5, 400),
        "cellar": rng.uniform(10, 20, 400),
    }
)
cider["gravity"] = (
    1000 + 0.15 * cider.sugar - 2 * cider.yeast - 0.5 * cider.cellar + rng.normal(0, 1, 400)
)

# %%
train = cider.head(300).reset_index(drop=True)
test = cider.tail(100).reset_index(drop=True)
y_train, y_test = train.pop("gravity"), test.pop("gravity")
rf = RandomForestRegressor(25, random_state=0).fit(train, y_train)
r2 = rf.score(test, y_test)
print(f"train {rf.score(train, y_train):.2f}, test {r2:.2f}")
