# claim: The model is right on 78% of held-out loans.
# lookalike: subgroup-gap, group-leak
# uncertainty: missing

# %% [markdown]
# # Loan screening
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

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
loans["gender"] = rng.choice(["F", "M", "X"], n, p=[0.49, 0.49, 0.02])
loans["region"] = rng.choice(["north", "south", "east", "west"], n)

# %%
train, test = train_test_split(loans, random_state=4)
clf = make_pipeline(StandardScaler(), LogisticRegression()).fit(train[["dti", "fico"]], train.bad)
test = test.assign(pred=clf.predict(test[["dti", "fico"]]))
acc = (test.pred == test.bad).mean()
print(f"accuracy {acc:.3f}")
