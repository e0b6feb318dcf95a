# claim: Among female Gentoo penguins, flipper length and body mass are correlated (r = 0.49).
# data: penguins.csv
# lookalike: dropped-rows, confounding
# uncertainty: given

# %% [markdown]
# # Gentoo penguins
#
# The measurements were collected by Kristen Gorman at Palmer Station. This analysis is about female
# Gentoo penguins only.

# %%
import pandas as pd
from scipy import stats

# %%
df = pd.read_csv("penguins.csv")
gentoo = df.query("species == 'Gentoo' and sex == 'female'").dropna()

# %%
res = stats.pearsonr(gentoo.flipper_length_mm, gentoo.body_mass_g)
print(f"r = {res.statistic:.3f}, p = {res.pvalue:.2g}", res.confidence_interval())
