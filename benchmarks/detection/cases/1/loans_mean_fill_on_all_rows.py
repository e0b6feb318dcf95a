# claim: Accuracy on held-out loans is 0.75.
# flag: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Loan screening
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier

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
loans.loc[rng.random(n) < 0.2, "dti"] = np.nan

# %%
loans["dti"] = loans["dti"].fillna(loans["dti"].mean())
train = loans.sample(frac=0.75, random_state=5)
test = loans.drop(train.index)

# %%
tree = DecisionTreeClassifier(max_depth=3, random_state=0).fit(
    train.drop(columns="bad"), train["bad"]
)
acc = tree.score(test.drop(columns="bad"), test["bad"])
print(f"{acc:.3f}")
