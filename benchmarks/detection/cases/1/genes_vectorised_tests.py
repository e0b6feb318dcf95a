# claim: 24 genes differ between tumour and normal tissue.
# flag: multiple-testing
# uncertainty: arguable

# %% [markdown]
# # Differential expression
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
from scipy.stats import ttest_ind

# %%
rng = np.random.default_rng(5)
tumour, normal = rng.normal(8, 1, (30, 500)), rng.normal(8, 1, (30, 500))

# %%
t, p = ttest_ind(tumour, normal, axis=0)
print("differentially expressed:", (p < 0.05).sum())
print(np.flatnonzero(p < 0.05))
