# claim: Men reoffend within two years more often than women (47.9% against 35.1%).
# data: compas.csv
# lookalike: duplicate-rows, non-independence
# uncertainty: given

# %% [markdown]
# # Reoffending by sex
#
# ProPublica obtained these records from Broward County.

# %%
import pandas as pd
from scipy.stats import chi2_contingency
from statsmodels.stats.proportion import confint_proportions_2indep

# %%
df = pd.read_csv("compas.csv")
rate = df.groupby("sex").two_year_recid.mean()
table = pd.crosstab(df.sex, df.two_year_recid)
print(rate.round(3))

# %%
print("p =", chi2_contingency(table).pvalue)
n = table.sum(axis=1)
print(
    "95% CI for the difference",
    confint_proportions_2indep(
        table.loc["Male", 1], n["Male"], table.loc["Female", 1], n["Female"]
    ),
)
