# claim: Within a species, each millimetre of bill depth goes with 102 g more body mass.
# data: penguins.csv
# lookalike: confounding
# uncertainty: given

# %% [markdown]
# # Bills and mass
#
# Data from the palmerpenguins R package (Palmer Station LTER).

# %%
import pandas as pd
import statsmodels.formula.api as smf

# %%
df = pd.read_csv("penguins.csv").dropna()
fit = smf.ols("body_mass_g ~ bill_depth_mm + C(species) + C(sex)", df).fit(cov_type="HC1")
print(fit.summary().tables[1])
