# claim: Telematics identify risky drivers we have never seen with an AUC of 0.89 ± 0.02.
# flag: group-leak
# uncertainty: given

# %% [markdown]
# I generated 50 drivers with 12 trips each (simulated data).

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import KFold, cross_val_score

rng = np.random.default_rng(18)
driver = np.repeat(np.arange(50), 12)
habits = rng.normal(size=(50, 3))
trips = pd.DataFrame(
    habits[driver] + rng.normal(0, 0.25, (600, 3)), columns=["braking", "cornering", "speeding"]
)
trips["driver_id"] = driver
trips["risky"] = (habits[:, 0] * 0.4 + rng.normal(size=50) > 0).astype(int)[driver]

# %%
aucs = cross_val_score(
    RandomForestClassifier(12, random_state=0),
    trips[["braking", "cornering", "speeding"]],
    trips.risky,
    groups=trips.driver_id,
    cv=KFold(4, shuffle=True, random_state=0),
    scoring="roc_auc",
)
print(f"AUC {aucs.mean():.2f} ± {aucs.std():.2f}")
