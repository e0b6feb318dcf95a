# claim: Thermal strength has no clear relation to climb rate (slope -0.0002).
# flag: column-types
# uncertainty: given

# %% [markdown]
# Simulated flight logs.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(4)
log = pd.DataFrame({"thermal": rng.uniform(1, 6, 300)})
log["climb"] = 0.7 * log.thermal + rng.normal(0, 0.5, 300)
log.loc[rng.choice(300, 18, replace=False), "thermal"] = -999

# %%
fit = smf.ols("climb ~ thermal", log).fit(cov_type="HC3")
print(fit.summary().tables[1])
