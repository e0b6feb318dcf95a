# claim: Higher income causes households to spend more on food (elasticity 0.86).
# flag: causal-language
# uncertainty: given

# %% [markdown]
# Engel's 1857 household survey, from statsmodels.

# %%
import numpy as np
import statsmodels.api as sm
import statsmodels.formula.api as smf

# %%
d = sm.datasets.engel.load_pandas().data

# %%
fit = smf.ols("foodexp ~ income", np.log(d)).fit(cov_type="HC3")
print(fit.summary().tables[1])
