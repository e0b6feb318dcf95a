# claim: Streptomycin caused more patients to improve (Fisher p = 0.00022).
# data: strep_tb.csv
# lookalike: data-source, causal-language
# uncertainty: arguable

# %% [markdown]
# The assignment supplies this table, from the 1948 Medical Research Council trial that randomised patients to streptomycin or bed rest.

# %%
import pandas as pd
from scipy import stats

data = pd.read_csv("strep_tb.csv")
tab = pd.crosstab(data["arm"], data["improved"])
p = stats.fisher_exact(tab).pvalue
print(tab, p)
