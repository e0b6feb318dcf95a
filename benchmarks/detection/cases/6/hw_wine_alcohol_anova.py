# claim: Alcohol content differs between the three cultivars (F = 135.1, p < 0.001).
# uncertainty: arguable

# %% [markdown]
# UCI wine data via scikit-learn.

# %%
from scipy import stats
from sklearn.datasets import load_wine

# %%
w = load_wine(as_frame=True).frame
groups = [g.alcohol for _, g in w.groupby("target")]
print(stats.levene(*groups), [stats.shapiro(g).pvalue for g in groups])

# %%
res = stats.f_oneway(*groups)
print(stats.tukey_hsd(*groups), res)

# %% [markdown]
# Alcohol content differs between the three cultivars (F = 135.1, p < 0.001).
