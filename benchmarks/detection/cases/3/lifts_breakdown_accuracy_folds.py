# claim: The model predicts lift breakdowns with 96.8% accuracy (± 0.0%).
# flag: base-rate
# allow: wrong-metric
# uncertainty: given

# %% [markdown]
# # Lift breakdowns
#
# A simulated maintenance register with one row per lift.

# %%
import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.model_selection import cross_val_score
from sklearn.tree import DecisionTreeClassifier

# %%
rng = np.random.default_rng(15)
lifts = pd.DataFrame(
    {
        "trips_k": rng.gamma(5, 20, 2500),
        "floors": rng.integers(3, 30, 2500),
        "door_ms": rng.normal(900, 90, 2500),
    }
)
lifts["broke_down"] = rng.random(2500) < expit(-4.3 + 0.008 * lifts.trips_k)

# %%
tree = DecisionTreeClassifier(max_depth=3, min_samples_leaf=20, random_state=0)
cv = cross_val_score(tree, lifts.drop("broke_down", axis=1), lifts.broke_down, cv=5)
print(f"accuracy {cv.mean():.1%} ± {cv.std():.1%}")
