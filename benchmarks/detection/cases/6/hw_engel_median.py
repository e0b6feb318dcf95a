# claim: Median food spending is 0.56 francs higher for each franc of income.
# uncertainty: given

# %% [markdown]
# Engel's Belgian households, bundled with statsmodels.

# %%
import statsmodels.api as sm
import statsmodels.formula.api as smf

# %%
d = sm.datasets.engel.load_pandas().data
print(d.describe())

# %%
fit = smf.quantreg("foodexp ~ income", d).fit(q=0.5)
print(fit.params, fit.conf_int())

# %% [markdown]
# Median food spending is 0.56 francs higher for each franc of income.
