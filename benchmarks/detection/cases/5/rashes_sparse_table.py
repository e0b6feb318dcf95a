# claim: Rashes are associated with the scented cream (p = 0.037).
# flag: test-assumptions
# uncertainty: arguable

# %% [markdown]
# Data: synthetic patch tests, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(567)
df = pd.DataFrame(
    {"cream": ["scented"] * 8 + ["plain"] * 26, "rash": [1] * 3 + [0] * 5 + [1] * 2 + [0] * 24}
).sample(frac=1, random_state=rng)

# %%
p = stats.chi2_contingency(pd.crosstab(df.cream, df.rash), correction=False).pvalue
print(p)
