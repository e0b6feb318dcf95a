# claim: At the average public college that reports it, 42.1% of students have Pell grants.
# data: scorecard.csv
# uncertainty: given

# %% [markdown]
# College Scorecard (US Department of Education). My question is about public colleges only.

# %%
import pandas as pd
from scipy import stats

# %%
df = pd.read_csv("scorecard.csv")
public = df[df.CONTROL == 1]
print(len(public), public.PCTPELL.isna().sum())

# %%
pell = public.PCTPELL.dropna()
print(pell.mean(), stats.t.interval(0.95, len(pell) - 1, pell.mean(), pell.sem()))

# %% [markdown]
# At the average public college that reports it, 42.1% of students have Pell grants.
