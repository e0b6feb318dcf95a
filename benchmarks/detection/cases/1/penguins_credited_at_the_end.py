# claim: Male penguins have bills 1.5 mm deeper than females.
# data: penguins.csv
# lookalike: data-source, confounding
# uncertainty: given

# %% [markdown]
# # Bill depth
#
# Do the sexes differ in the depth of their bills?

# %%
import pandas as pd
import statsmodels.formula.api as smf

# %%
df = pd.read_csv("penguins.csv").dropna(subset=["sex"])
fit = smf.ols("bill_depth_mm ~ sex + species", df).fit(cov_type="HC3")
print(fit.params.round(2))
print(fit.conf_int().round(2))

# %% [markdown]
# Acknowledgement: Dr Kristen Gorman and the Palmer Station LTER gathered and released these
# measurements.
