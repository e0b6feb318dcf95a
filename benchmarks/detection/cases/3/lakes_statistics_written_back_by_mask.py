# claim: The model predicts algal blooms with a test AUC of 0.78.
# lookalike: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Algal blooms
#
# One simulated summer sample per lake.

# %%
import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

# %%
rng = np.random.default_rng(103)
lakes = pd.DataFrame(
    rng.normal([30, 21, 9], [8, 3, 2.5], (800, 3)), columns=["phosphorus", "temp", "depth"]
)
bloom = rng.binomial(1, expit(0.14 * (lakes.phosphorus - 30) + 0.3 * (lakes.temp - 21)))
lakes.loc[rng.random(800) < 0.08, "temp"] = np.nan
in_train = rng.random(800) < 0.7

# %%
for col in lakes:
    known = lakes.loc[in_train, col]
    lakes[col] = (lakes[col].fillna(known.median()) - known.mean()) / known.std()

# %%
logit = LogisticRegression().fit(lakes[in_train], bloom[in_train])
auc = roc_auc_score(bloom[~in_train], logit.predict_proba(lakes[~in_train])[:, 1])
print(f"AUC {auc:.2f}")
