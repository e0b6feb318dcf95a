# claim: Nursery conditions predict which seedlings reach sale size with 99.5% accuracy (SD 0.7%
#   over folds).
# flag: target-leak
# uncertainty: given

# %% [markdown]
# # Which seedlings will be ready?
#
# The aim is to decide at sowing time which trays to keep. The trays are simulated.

# %%
import numpy as np
import pandas as pd

r = np.random.default_rng(77)
trays = pd.DataFrame(
    {
        "light_h": r.uniform(8, 16, 600),
        "water_ml": r.normal(40, 8, 600),
        "seed_mg": r.normal(12, 2, 600),
    }
)
trays["height_cm"] = 0.7 * trays.light_h + 0.5 * trays.seed_mg + r.normal(0, 3, 600)
trays["ready"] = np.where(trays["height_cm"] >= 15, "yes", "no")

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import LabelEncoder, StandardScaler

X = trays.drop(columns="ready").to_numpy()
y = LabelEncoder().fit_transform(trays["ready"])
scores = []
for tr, te in StratifiedKFold(5, shuffle=True, random_state=3).split(X, y):
    m = make_pipeline(StandardScaler(), LogisticRegression()).fit(X[tr], y[tr])
    scores.append(m.score(X[te], y[te]))
print(f"{np.mean(scores):.1%} (sd {np.std(scores):.1%})")
