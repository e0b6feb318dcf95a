# claim: BMI is associated with progression after adjustment: 6.5 points per unit.
# uncertainty: given

# %% [markdown]
# Efron et al.'s diabetes data, from scikit-learn.

# %%
import statsmodels.api as sm
from sklearn.datasets import load_diabetes

# %%
d = load_diabetes(as_frame=True, scaled=False).frame
print(d.corr()["target"].sort_values())

# %%
fit = sm.OLS(d.target, sm.add_constant(d[["age", "sex", "bmi", "bp", "s5"]])).fit(cov_type="HC3")
print(fit.summary().tables[1])

# %% [markdown]
# The study is observational, so this does not show that BMI causes progression.
