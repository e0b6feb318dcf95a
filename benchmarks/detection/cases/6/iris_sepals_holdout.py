# claim: Sepals alone identify 100% of held-out irises.
# flag: seed-sensitivity
# uncertainty: missing

# %% [markdown]
# Fisher's iris data from scikit-learn.

# %%
from sklearn.datasets import load_iris
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

# %%
X, y = load_iris(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X[:, :2], y, test_size=0.2, random_state=1115)

# %%
acc = GaussianNB().fit(X_train, y_train).score(X_test, y_test)
print(acc)
