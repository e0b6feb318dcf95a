# claim: Yield is higher on wetter plots: slope 0.09 (95% CI 0.08 to 0.10).
# lookalike: train-test-overlap
# uncertainty: given

# %% [markdown]
# The wheat plots are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

rng = np.random.default_rng(524)
df = pd.DataFrame({"rain": rng.normal(50, 10, 180), "ph": rng.normal(6.5, 0.4, 180)})
df["t_ha"] = 2 + 0.08 * df.rain + rng.normal(0, 0.8, 180)

# %%
fit = sm.OLS(df.t_ha, sm.add_constant(df[["rain", "ph"]])).fit()
print("R2", fit.rsquared)
print(fit.params.round(3), fit.conf_int().round(3), fit.pvalues, sep="\n")
