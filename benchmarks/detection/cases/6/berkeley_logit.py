# claim: Men are favoured in admission: their log odds are 0.61 higher.
# data: ucb_admissions.csv
# flag: confounding
# uncertainty: given

# %% [markdown]
# Berkeley 1973 admissions (Bickel et al.).

# %%
import pandas as pd
import statsmodels.formula.api as smf

# %%
df = pd.read_csv("ucb_admissions.csv")
df["admitted"] = (df.Admit == "Admitted").astype(int)
df["male"] = (df.Gender == "Male").astype(int)

# %%
fit = smf.logit("admitted ~ male", df).fit(disp=0)
print(fit.summary().tables[1])
