# claim: Rashes are significantly more common with the drug (p = 0.044).
# flag: test-assumptions
# uncertainty: arguable

# %% [markdown]
# # Side effects
#
# I generated this synthetic data set myself with NumPy. Patients were randomised.

# %%
import pandas as pd
from scipy.stats import chi2_contingency

# %%
trial = pd.DataFrame({"arm": ["drug"] * 11 + ["placebo"] * 13, "rash": [1] * 3 + [0] * 21})

# %%
chi2, p, dof, expected = chi2_contingency(pd.crosstab(trial.arm, trial.rash), correction=False)
print(f"chi2 = {chi2:.2f}, p = {p:.3f}")
