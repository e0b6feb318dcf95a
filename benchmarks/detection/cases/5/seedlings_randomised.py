# claim: The feed causes extra growth of 3.69 (95% CI 2.74 to 4.65) cm.
# lookalike: confounding, causal-language
# uncertainty: given

# %% [markdown]
# Source: I simulated these seedlings, each randomly assigned to feed or water, myself; the code is below.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

rng = np.random.default_rng(580)
df = pd.DataFrame({"fed": rng.permutation([0, 1] * 90), "species": rng.choice(["oak", "ash"], 180)})
df["cm"] = 20 + 4 * df.fed + 3 * (df.species == "ash") + rng.normal(0, 3, 180)

# %%
fit = smf.ols("cm ~ fed", df).fit()
print(fit.params.round(3), fit.conf_int().round(3), fit.pvalues, sep="\n")
