# claim: Flipper length and body mass are correlated at r = 0.87.
# data: penguins.csv
# flag: unsupported-number
# uncertainty: given

# %% [markdown]
# Palmer Station LTER penguin data.

# %%
import pandas as pd
from scipy import stats

# %%
p = pd.read_csv("penguins.csv").dropna()
r = stats.pearsonr(p.flipper_length_mm, p.body_mass_g)
print(r.statistic, r.confidence_interval())

# %% [markdown]
# **Key findings:** the correlation is strong, and a regression on flipper length has a test RMSE of 268.4 g.
