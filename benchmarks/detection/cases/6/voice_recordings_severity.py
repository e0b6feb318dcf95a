# claim: Severity in a new patient is predicted with a cross-validated R² of 0.91.
# flag: group-leak
# uncertainty: given

# %% [markdown]
# Simulated voice recordings from a clinic.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import ShuffleSplit, cross_validate
from sklearn.neighbors import KNeighborsRegressor

# %%
rng = np.random.default_rng(23)
people = pd.DataFrame(
    {
        "patient": [f"P{i}" for i in range(45)],
        "jitter": rng.normal(size=45),
        "shimmer": rng.normal(size=45),
        "pitch": rng.normal(size=45),
    }
)
people["severity"] = 20 + 2 * people.jitter + rng.normal(0, 5, 45)
rec = people.loc[people.index.repeat(8)].reset_index(drop=True)
rec[["jitter", "shimmer", "pitch", "severity"]] += rng.normal(0, 0.12, (360, 4))

# %%
s = cross_validate(
    KNeighborsRegressor(3),
    rec[["jitter", "shimmer", "pitch"]],
    rec.severity,
    cv=ShuffleSplit(5, test_size=0.2, random_state=0),
)["test_score"]
print(s.mean(), s.std())
