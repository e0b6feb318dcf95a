# claim: More grafts took with wax than with tape (Fisher's exact p = 0.009).
# lookalike: test-assumptions
# uncertainty: arguable

# %% [markdown]
# Counts are invented for this exercise: 24 apple grafts, randomly assigned to a sealant.

# %%
import pandas as pd
from scipy import stats

grafts = pd.DataFrame(
    {"seal": ["wax"] * 12 + ["tape"] * 12, "took": [1] * 11 + [0] + [1] * 4 + [0] * 8}
)
counts = pd.crosstab(grafts.seal, grafts.took)
print(counts)

# %%
p = stats.fisher_exact(counts).pvalue
print(f"p = {p:.3f}")
