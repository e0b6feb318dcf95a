# claim: Each extra passenger is associated with 2.44 more seconds at the stop (SE 0.05).
# lookalike: dropped-rows
# uncertainty: given

# %% [markdown]
# Simulated bus stops. The door counter fails now and then.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

rng = np.random.default_rng(73)
stops = pd.DataFrame({"passengers": rng.poisson(9, 800).astype(float)})
stops["dwell"] = 8 + 2.4 * stops.passengers + rng.normal(0, 4, 800)
stops.loc[rng.random(800) < 0.25, "passengers"] = np.nan

# %%
fit = smf.ols("dwell ~ passengers", stops.dropna()).fit()
print(int(fit.nobs), fit.params.round(2), fit.bse.round(2))
