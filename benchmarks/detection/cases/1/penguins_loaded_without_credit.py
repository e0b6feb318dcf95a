# claim: Male penguins are on average 683 g heavier than females.
# data: penguins.csv
# flag: data-source
# uncertainty: given

# %% [markdown]
# # Body mass
#
# First we load the data and then we compare the two sexes.

# %%
import pandas as pd
from scipy import stats

df = pd.read_csv("penguins.csv")
m, f = (df.loc[df.sex == s, "body_mass_g"] for s in ("male", "female"))

# %%
res = stats.ttest_ind(m, f, equal_var=False)
d = m.mean() - f.mean()
print(round(d, 1), res.pvalue, res.confidence_interval())
