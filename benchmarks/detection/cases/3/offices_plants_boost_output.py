# claim: Keeping more plants in an office boosts staff satisfaction, by 0.94 points per plant (SE
#   0.12).
# flag: causal-language
# uncertainty: given

# %% [markdown]
# # Plants at work
#
# A simulated cross-sectional survey of 260 offices, which chose their own decor.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

# %%
rng = np.random.default_rng(12)
offices = pd.DataFrame({"plants": rng.poisson(9, 260)})
offices["satisfaction"] = 55 + 0.9 * offices.plants + rng.normal(0, 6, 260)

# %%
res = sm.OLS(offices["satisfaction"], sm.add_constant(offices["plants"])).fit()
b, se = res.params["plants"], res.bse["plants"]
print(f"{b:.2f} per plant, SE {se:.2f}")
