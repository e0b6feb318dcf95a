# claim: Churn is associated with contract type: 42.7% on monthly contracts against 2.8% on two-year ones.
# data: telco_churn.csv
# uncertainty: missing

# %% [markdown]
# IBM's fictional telco sample.

# %%
import pandas as pd
from scipy import stats

# %%
df = pd.read_csv("telco_churn.csv")
rates = df.churn.eq("Yes").groupby(df.contract).mean()
print(rates)

# %%
table = pd.crosstab(df.contract, df.churn)
print(stats.chi2_contingency(table).pvalue, stats.contingency.association(table))

# %% [markdown]
# Customers choose their contracts, so we cannot say that the contract is the reason.
