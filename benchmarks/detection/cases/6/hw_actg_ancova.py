# claim: Treatment increased the week-20 CD4 count by 49 cells.
# data: actg175.csv
# uncertainty: given

# %% [markdown]
# ACTG 175, a randomised trial by the AIDS Clinical Trials Group.

# %%
import pandas as pd
import statsmodels.formula.api as smf

# %%
trial = pd.read_csv("actg175.csv")
print(trial.groupby("treat")[["age", "cd40", "cd420"]].mean())

# %%
fit = smf.ols("cd420 ~ treat + cd40", trial).fit(cov_type="HC1")
print(fit.summary().tables[1])

# %% [markdown]
# Treatment increased the week-20 CD4 count by 49 cells.
