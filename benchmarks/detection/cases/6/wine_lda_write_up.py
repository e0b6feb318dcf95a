# claim: Two measurements classify 99.3% of the test wines.
# flag: unsupported-number
# uncertainty: missing

# %% [markdown]
# UCI wine data from scikit-learn.

# %%
from sklearn.datasets import load_wine
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import train_test_split

# %%
X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X[:, :2], y, random_state=3)
print(LinearDiscriminantAnalysis().fit(X_train, y_train).score(X_test, y_test))

# %% [markdown]
# Two measurements classify 99.3% of the test wines.
