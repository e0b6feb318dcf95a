# claim: A decision tree predicts which oyster cages survive the winter with 0.68 accuracy (SD
#   0.01).
# flag: overfitting
# uncertainty: given

# %% [markdown]
# The cages are simulated.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import cross_validate
from sklearn.tree import DecisionTreeClassifier

rng = np.random.default_rng(26)
cages = pd.DataFrame(
    rng.normal(size=(1200, 6)), columns=["salinity", "depth", "flow", "silt", "algae", "density"]
)
survived = (cages.salinity > 0) ^ (rng.random(1200) < 0.2)

# %%
out = pd.DataFrame(
    cross_validate(
        DecisionTreeClassifier(random_state=1), cages, survived, cv=5, return_train_score=True
    )
)
print(out[["train_score", "test_score"]].agg(["mean", "std"]).round(2))
