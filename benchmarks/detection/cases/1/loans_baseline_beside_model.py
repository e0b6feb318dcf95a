# claim: Logistic regression is right on 72% of test loans.
# lookalike: test-set-reuse, base-rate
# uncertainty: missing

# %% [markdown]
# # Loans against a baseline
#
# I generated this synthetic data set myself with NumPy.

# %%
import numpy as np
import pandas as pd
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %%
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
    loans.drop(columns="bad"), loans.bad, random_state=8
)

# %%
for name, clf in [
    ("baseline", DummyClassifier()),
    ("logistic", make_pipeline(StandardScaler(), LogisticRegression())),
]:
    acc = accuracy_score(y_test, clf.fit(X_train, y_train).predict(X_test))
    print(f"{name}: {acc:.3f}")
