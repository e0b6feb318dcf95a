# claim: Reading time differs by only 0.87 seconds between the fonts (SE 0.16), which is detectable
#   but too small to matter.
# lookalike: practical-significance
# uncertainty: given

# %% [markdown]
# # Serif or sans
#
# A simulated randomised test with one reading per visitor.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

# %%
rng = np.random.default_rng(82)
reads = pd.DataFrame({"serif": rng.integers(0, 2, 60_000)})
reads["seconds"] = 95 + 0.7 * reads.serif + rng.normal(0, 20, len(reads))

# %%
fit = sm.OLS(reads.seconds, sm.add_constant(reads.serif)).fit()
d = fit.params["serif"] / reads.seconds.std()
print(
    f"difference {fit.params['serif']:.2f} s, SE {fit.bse['serif']:.2f}, p = {fit.pvalues['serif']:.1g}, d = {d:.3f}"
)

# %% [markdown]
# The effect is negligible, so the choice of font can rest on other grounds.
