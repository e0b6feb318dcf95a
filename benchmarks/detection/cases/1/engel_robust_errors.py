# claim: Food spending is 0.49 francs higher for each franc of income.
# lookalike: test-assumptions
# uncertainty: given

# %% [markdown]
# # Engel's law
#
# Source: the statsmodels datasets collection.

# %%
import statsmodels.api as sm

# %%
engel = sm.datasets.engel.load_pandas().data
fit = sm.OLS(engel.foodexp, sm.add_constant(engel[["income"]])).fit(cov_type="HC3")
print(fit.summary().tables[1])
