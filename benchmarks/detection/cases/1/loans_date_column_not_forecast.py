# claim: The scorecard separates good from bad loans with an AUC of 0.84.
# lookalike: temporal-leak
# uncertainty: missing

# %% [markdown]
# # Loan scorecard
#
# I generated this synthetic data set myself with NumPy.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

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
loans["applicant_birth_date"] = pd.Timestamp("1960-01-01") + pd.to_timedelta(
    rng.integers(0, 14000, n), unit="D"
)

# %%
train, test = train_test_split(loans, test_size=0.3, random_state=12)
fit = smf.logit("bad ~ dti + fico", data=train).fit(disp=0)
auc = roc_auc_score(test.bad, fit.predict(test))
print(f"held-out AUC: {auc:.3f}")
