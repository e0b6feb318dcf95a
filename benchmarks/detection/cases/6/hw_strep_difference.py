# claim: Streptomycin raised the share who improved by 36 percentage points.
# data: strep_tb.csv
# uncertainty: given

# %% [markdown]
# The Medical Research Council's 1948 randomised trial.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
tb = pd.read_csv("strep_tb.csv")
table = pd.crosstab(tb.arm, tb.improved)
print(table, stats.fisher_exact(table).pvalue)

# %%
rate = tb.groupby("arm").improved.agg(["mean", "size"])
diff = rate["mean"].iloc[1] - rate["mean"].iloc[0]
se = np.sqrt((rate["mean"] * (1 - rate["mean"]) / rate["size"]).sum())
print(f"difference {diff:.3f}, 95% CI {diff - 1.96 * se:.3f} to {diff + 1.96 * se:.3f}")

# %% [markdown]
# Streptomycin raised the share who improved by 36 percentage points.
