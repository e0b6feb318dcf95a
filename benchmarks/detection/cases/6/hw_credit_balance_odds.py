# claim: Each extra $100 of balance is associated with 1.78 times the odds of default.
# data: credit_default.csv
# uncertainty: given

# %% [markdown]
# Simulated Default data from James et al., ISLR.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
df = pd.read_csv("credit_default.csv")
df = df.assign(y=df.default.eq("Yes").astype(int), hundreds=df.balance / 100)
print(df.groupby("default").balance.describe())

# %%
fit = smf.logit("y ~ hundreds + student", df).fit(disp=False)
odds = np.exp(fit.params)
print(odds, np.exp(fit.conf_int()))

# %% [markdown]
# Each extra $100 of balance is associated with 1.78 times the odds of default.
