# claim: Reactions are associated with glove type (chi-square p = 0.021).
# flag: test-assumptions
# uncertainty: arguable

# %% [markdown]
# Made-up counts for the exercise: rows are glove types, columns are no reaction and reaction.

# %%
import numpy as np
from scipy import stats

# %%
table = np.array([[14, 0], [9, 1], [4, 3]])

# %%
chi2_value, p, dof, expected = stats.chi2_contingency(table)
print(chi2_value, p)
