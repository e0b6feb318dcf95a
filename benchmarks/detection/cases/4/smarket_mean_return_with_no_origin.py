# claim: The average daily return is 0.003 percent (standard error 0.032), which cannot be told
#   apart from zero.
# data: smarket.csv
# flag: data-source
# uncertainty: given

# %% [markdown]
# # Homework 2
# Is the average return different from zero?

# %%
import pandas as pd
from scipy import stats

returns = pd.read_csv("smarket.csv")["Today"]
mean, se = returns.mean(), returns.sem()
print(f"mean {mean:.3f}, SE {se:.3f}")
print(stats.ttest_1samp(returns, 0).pvalue)
