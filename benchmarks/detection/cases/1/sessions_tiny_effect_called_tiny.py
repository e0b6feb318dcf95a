# claim: The new theme's sessions are 0.40 minutes longer, which is significant but too small to
#   matter.
# lookalike: practical-significance
# uncertainty: given

# %% [markdown]
# # Theme experiment
#
# The data are simulated below with a fixed seed. Users were randomly assigned.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

rng = np.random.default_rng(0)
df = pd.DataFrame({"new_theme": rng.integers(0, 2, 40000)})
df["minutes"] = rng.normal(30, 7, 40000) + 0.3 * df.new_theme

# %%
fit = sm.OLS(df.minutes, sm.add_constant(df.new_theme)).fit()
print(fit.summary().tables[1])
print(f"Cohen's d = {fit.params.iloc[1] / df.minutes.std():.3f}")
