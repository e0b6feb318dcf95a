# claim: The model's probabilities put the average shipment's chance of damage at 44.6%.
# flag: calibration
# uncertainty: missing

# %% [markdown]
# # Pricing cargo insurance
#
# Shipments are simulated below. Each premium is the probability of damage times the insured
# value.

# %%
import numpy as np
import pandas as pd
from imblearn.under_sampling import RandomUnderSampler
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(29)
n = 4000
cargo = pd.DataFrame(
    {"transfers": rng.poisson(2, n), "days": rng.gamma(5, 3, n), "fragility": rng.normal(0, 1, n)}
)
z = -4.2 + 0.35 * cargo.transfers + 0.05 * cargo.days + 0.8 * cargo.fragility
damaged = (rng.random(n) < 1 / (1 + np.exp(-z))).astype(int)
X_train, X_test, y_train, y_test = train_test_split(
    cargo, damaged, test_size=0.35, stratify=damaged, random_state=0
)
X_train, y_train = RandomUnderSampler(random_state=0).fit_resample(X_train, y_train)

# %%
clf = LogisticRegression().fit(X_train, y_train)
risk = clf.predict_proba(X_test)[:, 1]
quotes = X_test.assign(risk=risk, premium=risk * 2000)
print(f"AUC {roc_auc_score(y_test, risk):.2f}")
print(f"mean chance of damage {risk.mean():.1%}, mean premium {quotes.premium.mean():.0f}")
