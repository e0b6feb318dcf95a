# claim: Within departments there is no clear gender gap (odds ratio 0.90 for men).
# data: ucb_admissions.csv
# uncertainty: given

# %% [markdown]
# Admissions data from Bickel, Hammel and O'Connell.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

# %%
df = pd.read_csv("ucb_admissions.csv")
df["y"] = (df.Admit == "Admitted") * 1
print(df.pivot_table(index="Dept", columns="Gender", values="y"))

# %%
fit = smf.glm("y ~ Gender + Dept", df, family=sm.families.Binomial()).fit()
ratio = np.exp(fit.params)
print(ratio, np.exp(fit.conf_int()))

# %% [markdown]
# Within departments there is no clear gender gap (odds ratio 0.90 for men).
