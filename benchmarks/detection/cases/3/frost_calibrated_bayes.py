# claim: The calibrated frost probabilities have a test Brier score of 0.208 and can be used to
#   price cover.
# lookalike: calibration
# uncertainty: missing

# %% [markdown]
# # Frost risk
#
# Simulated sites, one night each.

# %%
import numpy as np
from scipy.special import expit
from sklearn.calibration import CalibratedClassifierCV
from sklearn.metrics import brier_score_loss
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

# %%
rng = np.random.default_rng(119)
cold = rng.normal(size=4000)
X = cold[:, None] + rng.normal(0, 0.8, (4000, 3))
y = rng.binomial(1, expit(1.2 * cold - 0.5))
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)

# %%
model = CalibratedClassifierCV(GaussianNB(), method="isotonic", cv=3).fit(X_train, y_train)
risk = model.predict_proba(X_test)[:, 1]
brier = brier_score_loss(y_test, risk)
print(f"Brier {brier:.3f}; mean fair premium {(risk * 800).mean():.0f}")
