# claim: Unemployment is 0.12 points higher for each point of the Treasury bill rate.
# flag: non-independence
# allow: confounding, test-assumptions
# uncertainty: given

# %% [markdown]
# # Rates and unemployment
#
# The data set is one of those distributed with statsmodels.

# %%
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

macro = sm.datasets.macrodata.load_pandas().data
macro = macro.assign(date=pd.date_range("1959-01-01", periods=len(macro), freq="QS"))
fit = smf.ols("unemp ~ tbilrate", macro).fit()
print(fit.summary().tables[1])
