# claim: 6 genes differ between tumour and normal tissue after a Bonferroni correction.
# lookalike: multiple-testing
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
tumour, normal = rng.normal(8, 1, (40, 80)), rng.normal(8, 1, (40, 80))
tumour[:, :6] += 1.5

# %%
alpha = 0.05 / tumour.shape[1]
found = [g for g in range(80) if ttest_ind(tumour[:, g], normal[:, g]).pvalue < alpha]
print(len(found), found)
