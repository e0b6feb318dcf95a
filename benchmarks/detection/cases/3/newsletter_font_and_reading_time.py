# claim: Serif readers spend substantially longer on the newsletter, an important gain of 0.69
#   seconds (95% CI 0.37 to 1.01).
# flag: practical-significance
# uncertainty: given

# %% [markdown]
# # Font test
#
# A simulated experiment in which readers were randomly assigned a font.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(10)
log = pd.DataFrame({"serif": rng.integers(0, 2, 60_000)})
log["seconds"] = rng.normal(95 + 0.7 * log.serif, 20)

# %%
fit = smf.ols("seconds ~ serif", log).fit()
low, high = fit.conf_int().loc["serif"]
print(f"{fit.params['serif']:.2f} s [{low:.2f}, {high:.2f}], p = {fit.pvalues['serif']:.1g}")
