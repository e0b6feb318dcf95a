# claim: In this randomised trial streptomycin caused more patients to improve: 69% against 33%.
# data: strep_tb.csv
# lookalike: causal-language, confounding
# uncertainty: missing

# %% [markdown]
# # Streptomycin
#
# The UK Medical Research Council collected these data in its 1948 randomised trial.

# %%
import pandas as pd
from scipy import stats

# %%
trial = pd.read_csv("strep_tb.csv")
rates = trial.groupby("arm")["improved"].mean()
print(rates)

# %%
print(stats.fisher_exact(pd.crosstab(trial.arm, trial.improved)))
