# claim: The model detects retinopathy in new patients with 76% accuracy.
# lookalike: group-leak, duplicate-rows
# uncertainty: given

# %% [markdown]
# # Retinopathy screening
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %%
rng = np.random.default_rng(11)
people = pd.DataFrame(
    {
        "patient": np.arange(500, 650),
        "bmi": rng.normal(27, 4, 150),
        "glucose": rng.normal(105, 15, 150),
        "pulse": rng.normal(72, 9, 150),
    }
)
people["retinopathy"] = (people.glucose + rng.normal(0, 11, 150) > 105).astype(int)
visits = people.loc[people.index.repeat(6)].reset_index(drop=True)
visits[["bmi", "glucose", "pulse"]] += rng.normal(0, 0.4, (900, 3))

# %%
model = make_pipeline(StandardScaler(), LogisticRegression())
s = cross_val_score(
    model,
    visits[["bmi", "glucose", "pulse"]],
    visits.retinopathy,
    groups=visits.patient,
    cv=GroupKFold(5),
)
print(f"{s.mean():.3f} +/- {s.std():.3f}")
