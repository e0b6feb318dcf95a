# claim: The classifier is about 94% accurate.
# lookalike: unsupported-number
# uncertainty: given

# %% [markdown]
# # Biopsies
#
# The data are the Wisconsin diagnostic biopsies from the UCI Machine Learning Repository. A 1995
# paper by Mangasarian and colleagues reported 97.5% accuracy on these 569 cases.

# %%
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import cross_val_score
from sklearn.naive_bayes import GaussianNB

X, y = load_breast_cancer(return_X_y=True)
s = cross_val_score(GaussianNB(), X, y, cv=10)
print(s.mean(), s.std())

# %% [markdown]
# With 10 folds our accuracy is 93.7%, or roughly 0.94, with a spread of 2.8% between folds.
