# claim: Run time changes by -2.17 (95% CI -2.45 to -1.89) seconds per trial.
# lookalike: non-independence
# uncertainty: given

# %% [markdown]
# Data: synthetic maze runs, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

rng = np.random.default_rng(573)
data = pd.DataFrame({"rat": np.repeat(np.arange(25), 6), "trial": np.tile(np.arange(6), 25)})
data["sec"] = rng.normal(60, 6, 25)[data.rat] - 2 * data.trial + rng.normal(0, 3, 150)

# %%
fit = smf.mixedlm("sec ~ trial", data, groups="rat").fit()
print(fit.params.round(3), fit.conf_int().round(3), fit.pvalues, sep="\n")
