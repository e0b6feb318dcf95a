# claim: Gaussian naive Bayes reads 93.6% of the test digits correctly.
# flag: unsupported-number
# uncertainty: missing

# %% [markdown]
# UCI optical digits, bundled with scikit-learn.

# %%
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

X, y = load_digits(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
nb = GaussianNB().fit(X_train, y_train)
print("accuracy:", round(nb.score(X_test, y_test), 3))
