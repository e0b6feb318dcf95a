# claim: A point of quarterly GDP growth is associated with a -0.27 point change in unemployment (SE
#   0.04).
# lookalike: non-independence, temporal-leak, train-test-overlap, causal-language
# uncertainty: given

# %% [markdown]
# # Okun's law
#
# US quarterly series from FRED, bundled with statsmodels.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

# %%
macro = sm.datasets.macrodata.load_pandas().data
changes = pd.DataFrame(
    {"growth": 100 * np.log(macro.realgdp).diff(), "jobless": macro.unemp.diff()}
).dropna()
changes.corr()

# %%
fit = sm.OLS(changes.jobless, sm.add_constant(changes[["growth"]])).fit(
    cov_type="HAC", cov_kwds={"maxlags": 6}
)
print(f"slope {fit.params['growth']:.2f}, SE {fit.bse['growth']:.2f}, R2 {fit.rsquared:.2f}")
