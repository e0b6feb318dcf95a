# claim: Naive Bayes averages 80.7% over five folds.
# flag: stale-output
# uncertainty: given

# %% [markdown]
# UCI digits, via scikit-learn.

# %%
from sklearn.datasets import load_digits
from sklearn.model_selection import cross_val_score
from sklearn.naive_bayes import GaussianNB

# %%
s = cross_val_score(GaussianNB(), *load_digits(return_X_y=True))
print(f"accuracy {s.mean():.3f} sd {s.std():.3f}")
# >> accuracy 0.912 sd 0.018
