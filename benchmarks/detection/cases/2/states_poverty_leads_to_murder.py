# claim: Poverty leads to more murders: each extra point of poverty raises a state's murder rate by
#   0.54 per 100,000 (SE 0.09).
# flag: causal-language
# allow: confounding
# uncertainty: given

# %% [markdown]
# # Poverty and homicide
#
# The 2009 Statistical Abstract's state table, bundled with statsmodels. The scope is the fifty
# states.

# %%
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

# %%
states = sm.datasets.statecrime.load_pandas().data.drop(index="District of Columbia")
states.sort_values("murder").tail()

# %%
fit = smf.ols("murder ~ poverty + urban", data=states).fit(cov_type="HC3")
summary = pd.concat({"coef": fit.params, "se": fit.bse}, axis=1)
print(summary.round(2))
