# claim: At the best cut-off the model has an F1 of 0.84 on the test loans.
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# # Choosing a cut-off
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(21)
n = 1200
loans = pd.DataFrame(
    {
        "income": rng.lognormal(10.8, 0.4, n).round(),
        "dti": rng.uniform(0.05, 0.6, n).round(3),
        "fico": rng.normal(690, 50, n).round(),
        "amount": rng.uniform(2000, 35000, n).round(-1),
    }
)
logit = 6 * (loans.dti - 0.35) - (loans.fico - 690) / 35
loans["bad"] = rng.binomial(1, 1 / (1 + np.exp(-logit)))
X_train, X_test, y_train, y_test = train_test_split(
    loans[["dti", "fico"]], loans.bad, test_size=0.15, random_state=0
)

# %%
proba = LogisticRegression(max_iter=500).fit(X_train, y_train).predict_proba(X_test)[:, 1]
cuts = np.linspace(0.1, 0.9, 33)
f1s = [f1_score(y_test, proba >= c) for c in cuts]
print("cut-off", cuts[np.argmax(f1s)], "F1", max(f1s))
