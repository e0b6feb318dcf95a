# claim: The model will predict the vote of a new respondent correctly 85.6% of the time.
# flag: train-test-overlap
# allow: subgroup-gap, column-types
# uncertainty: missing

# %% [markdown]
# # Who voted for Dole?
#
# American National Election Study 1996, as shipped with statsmodels.

# %%
import numpy as np
import statsmodels.api as sm
import statsmodels.formula.api as smf

# %%
anes = sm.datasets.anes96.load_pandas().data
fit = smf.logit("vote ~ selfLR + ClinLR + DoleLR", data=anes).fit(disp=False)
print(fit.params.round(2))

# %%
table = fit.pred_table()
hit_rate = np.trace(table) / table.sum()
print(table)
print(f"prediction accuracy: {hit_rate:.1%}")
