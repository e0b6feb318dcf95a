# claim: Reactions were more common with latex gloves (Fisher p = 0.012).
# lookalike: test-assumptions
# uncertainty: arguable

# %% [markdown]
# Made-up counts for the exercise: rows are nitrile and latex.

# %%
from scipy import stats

# %%
p = stats.fisher_exact([[15, 0], [5, 4]]).pvalue
print(p)
