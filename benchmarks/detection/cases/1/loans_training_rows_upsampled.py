# claim: The model ranks bad loans with a test AUC of 0.86.
# lookalike: train-test-overlap, duplicate-rows
# uncertainty: missing

# %% [markdown]
# # Loan screening
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.utils import resample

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

# %%
train, test = train_test_split(loans, test_size=0.3, random_state=3)
good, bad = train[train.bad == 0], train[train.bad == 1]
train = pd.concat([good, resample(bad, n_samples=len(good), random_state=3)])
cols = ["dti", "fico"]
clf = LogisticRegression(max_iter=500).fit(train[cols], train.bad)
auc = roc_auc_score(test.bad, clf.predict_proba(test[cols])[:, 1])
print("AUC", round(auc, 3))
