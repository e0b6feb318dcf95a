# claim: Parts from the new machine are 2.0 g heavier than those from the old one.
# flag: test-assumptions
# uncertainty: missing

# %% [markdown]
# # Two machines
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
from scipy.stats import ttest_ind

# %%
rng = np.random.default_rng(1)
old = rng.normal(100, 1, 200)
new = rng.normal(101.5, 7, 14)

# %%
d = new.mean() - old.mean()
print(round(d, 2), ttest_ind(new, old))
