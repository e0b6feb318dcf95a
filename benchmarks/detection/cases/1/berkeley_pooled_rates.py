# claim: Men are admitted more often than women (44.5% against 30.4%).
# data: ucb_admissions.csv
# flag: confounding
# uncertainty: missing

# %% [markdown]
# # Berkeley admissions
#
# The applications are from Bickel, Hammel and O'Connell's Berkeley study.

# %%
import pandas as pd
from scipy.stats import chi2_contingency

# %%
ucb = pd.read_csv("ucb_admissions.csv")
rate = (ucb.Admit == "Admitted").groupby(ucb.Gender).mean()
print(rate)

# %%
print("p =", chi2_contingency(pd.crosstab(ucb.Gender, ucb.Admit))[1])
