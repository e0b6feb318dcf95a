# claim: Blood pressure is associated with progression (r = 0.44), though this does not show that it
#   causes it.
# lookalike: causal-language
# uncertainty: given

# %% [markdown]
# # Blood pressure and progression
#
# I took the diabetes progression data from scikit-learn.

# %%
from scipy import stats
from sklearn.datasets import load_diabetes

# %%
df = load_diabetes(as_frame=True).frame
res = stats.pearsonr(df.bp, df.target)
print(round(res.statistic, 3), res.confidence_interval())

# %% [markdown]
# These are observational data, so we cannot say that lowering blood pressure would slow the
# disease.
