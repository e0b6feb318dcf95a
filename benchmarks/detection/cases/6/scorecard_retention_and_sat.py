# claim: Across US colleges, first-year retention is correlated with the Pell share (r = -0.62).
# data: scorecard.csv
# flag: dropped-rows
# uncertainty: given

# %% [markdown]
# Data: College Scorecard, US Department of Education.

# %%
import pandas as pd
from scipy import stats

# %%
colleges = pd.read_csv("scorecard.csv")[["CONTROL", "SAT_AVG", "PCTPELL", "RET_FT4"]]
colleges.dropna(inplace=True)

# %%
res = stats.pearsonr(colleges.PCTPELL, colleges.RET_FT4)
print(res.statistic, res.confidence_interval())
