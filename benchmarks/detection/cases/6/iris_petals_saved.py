# claim: Naive Bayes is right about 95% of the time.
# lookalike: stale-output, unsupported-number
# uncertainty: given

# %% [markdown]
# Iris data from Fisher's 1936 paper, via scikit-learn.

# %%
from sklearn.datasets import load_iris
from sklearn.model_selection import cross_val_score
from sklearn.naive_bayes import GaussianNB

# %%
s = cross_val_score(GaussianNB(), *load_iris(return_X_y=True))
print(f"{s.mean():.3f} +/- {s.std():.3f}")
# >> 0.953 +/- 0.027

# %% [markdown]
# That is roughly 95%, with 150 flowers and 5 folds.
