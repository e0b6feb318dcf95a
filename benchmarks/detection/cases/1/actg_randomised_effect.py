# claim: In this randomised trial, the newer regimens raised CD4 counts by 50 cells more than
#   zidovudine alone.
# data: actg175.csv
# lookalike: confounding, causal-language
# uncertainty: given

# %% [markdown]
# # ACTG 175
#
# The data come from ACTG 175, a randomised trial by the AIDS Clinical Trials Group.

# %%
import pandas as pd
from scipy import stats

# %%
df = pd.read_csv("actg175.csv")
df["change"] = df.cd420 - df.cd40
treated, control = df[df.treat == 1].change, df[df.treat == 0].change

# %%
res = stats.ttest_ind(treated, control, equal_var=False)
d = treated.mean() - control.mean()
print(f"{d:.1f}", res.pvalue, res.confidence_interval())
