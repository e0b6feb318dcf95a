# claim: On patients it has not seen, the model has an AUC of 0.86.
# lookalike: group-leak, distribution-shift
# uncertainty: missing

# %% [markdown]
# # Retinopathy screening
#
# I generated this synthetic data set myself with NumPy.

# %%
import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.naive_bayes import GaussianNB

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
held = np.random.default_rng(0).choice(visits.patient.unique(), 50, replace=False)
is_test = visits.patient.isin(held)
cols = ["bmi", "glucose", "pulse"]
nb = GaussianNB().fit(visits.loc[~is_test, cols], visits.loc[~is_test, "retinopathy"])
auc = roc_auc_score(
    visits.loc[is_test, "retinopathy"], nb.predict_proba(visits.loc[is_test, cols])[:, 1]
)
print("AUC:", round(auc, 3))
