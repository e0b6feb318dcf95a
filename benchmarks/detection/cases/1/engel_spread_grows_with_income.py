# claim: Food spending is 0.49 francs higher for each franc of income.
# flag: test-assumptions
# uncertainty: given

# %% [markdown]
# # Engel's law
#
# The data set is one of those distributed with statsmodels.

# %%
import statsmodels.api as sm
import statsmodels.formula.api as smf

engel = sm.datasets.engel.load_pandas().data
fit = smf.ols("foodexp ~ income", engel).fit()
print(fit.summary().tables[1])
