# claim: Male Gentoo penguins are 805 g heavier than females on average.
# data: penguins.csv
# uncertainty: given

# %% [markdown]
# # Homework 2. Gentoo penguins in the Palmer Station LTER data

# %%
import pandas as pd
from scipy import stats

# %%
p = pd.read_csv("penguins.csv")
print(p.isna().sum())
g = p[p.species == "Gentoo"]
print(g.groupby("sex").body_mass_g.describe())

# %%
m, f = g.body_mass_g[g.sex == "male"], g.body_mass_g[g.sex == "female"]
gap = m.mean() - f.mean()
res = stats.ttest_ind(m, f, equal_var=False)
print(gap, res.pvalue, res.confidence_interval())

# %% [markdown]
# Male Gentoo penguins are 805 g heavier than females on average.
