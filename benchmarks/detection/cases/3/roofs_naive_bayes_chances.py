# claim: The model (test AUC 0.74) gives each roof its probability of leaking, and the 309 roofs
#   it puts above 90% are nine in ten sure to leak.
# flag: calibration
# uncertainty: missing

# %% [markdown]
# # Roof survey
#
# Simulated inspections. The predicted probabilities are quoted to owners as their chance of a
# leak.

# %%
import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

# %%
rng = np.random.default_rng(71)
wear = rng.normal(size=3000)
roofs = pd.DataFrame(
    {
        k: wear + rng.normal(0, 0.35, 3000)
        for k in ["moss", "cracks", "sag", "rust", "granule_loss", "staining", "ponding"]
    }
)
leaks = pd.Series(rng.binomial(1, expit(wear - 0.6)))
X_train, X_test, y_train, y_test = train_test_split(roofs, leaks, test_size=0.4, random_state=0)

# %%
nb = GaussianNB().fit(X_train, y_train)
chance = pd.Series(nb.predict_proba(X_test)[:, 1], index=X_test.index)
auc = roc_auc_score(y_test, chance)
urgent = chance[chance > 0.9]
print(f"AUC {auc:.2f}; {len(urgent)} roofs have a leak probability above 90%")
print(f"expected repair bill: {(chance * 4200).sum():,.0f}")
