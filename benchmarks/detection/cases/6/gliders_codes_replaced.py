# claim: Climb rate is 0.70 m/s higher per unit of thermal strength.
# lookalike: column-types, dropped-rows
# uncertainty: given

# %% [markdown]
# Simulated flight logs; the logger writes -999 when it drops a reading.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(91)
log = pd.DataFrame({"thermal": rng.uniform(1, 6, 400)})
log["climb"] = 0.7 * log.thermal + rng.normal(0, 0.5, 400)
log.loc[rng.choice(400, 60, replace=False), "thermal"] = -999

# %%
fit = smf.ols("climb ~ thermal", log.replace(-999, np.nan).dropna()).fit()
print(fit.summary().tables[1])
