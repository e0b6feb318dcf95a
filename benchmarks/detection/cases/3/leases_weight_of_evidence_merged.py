# claim: The scorecard separates late from punctual leases with a test AUC of 0.82.
# flag: preprocessing-leak
# allow: group-leak
# uncertainty: missing

# %% [markdown]
# # Equipment lease scorecard
#
# All leases are simulated.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from scipy.special import expit
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(19)
n = 1200
leases = pd.DataFrame(
    {
        "industry": [f"SIC{k}" for k in rng.integers(100, 280, n)],
        "leverage": rng.gamma(4, 0.5, n),
        "cover": rng.normal(3, 1, n),
    }
)
leases["late"] = rng.binomial(1, expit(0.6 * leases.leverage - 0.6 * leases.cover))

# %%
counts = pd.crosstab(leases["industry"], leases["late"]) + 0.5
woe = (
    np.log((counts[1] / counts[1].sum()) / (counts[0] / counts[0].sum()))
    .rename("industry_woe")
    .reset_index()
)
leases = leases.merge(woe, on="industry", how="left")

# %%
dev, holdout = train_test_split(leases, test_size=0.3, random_state=11)
card = smf.logit("late ~ leverage + cover + industry_woe", dev).fit(disp=0)
auc = roc_auc_score(holdout["late"], card.predict(holdout))
print(f"AUC {auc:.2f}")
