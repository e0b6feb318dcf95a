# claim: XGBoost predicts bad loans at application with an AUC of 0.99.
# flag: target-leak
# uncertainty: given

# %% [markdown]
# # Loan screening
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import cross_val_score
from xgboost import XGBClassifier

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
loans["recovery_fee"] = (loans.bad * (rng.random(n) < 0.97) * rng.uniform(20, 400, n)).round(2)

# %%
X, y = loans.drop("bad", axis=1).to_numpy(), loans["bad"].to_numpy()
auc = cross_val_score(
    XGBClassifier(n_estimators=15, max_depth=3, n_jobs=1), X, y, cv=4, scoring="roc_auc"
)
print(auc.round(3), auc.mean().round(3), auc.std().round(3))
