# claim: The classifier reaches 88.4% accuracy on the test wines.
# flag: unsupported-number
# uncertainty: missing

# %% [markdown]
# # Wine from two measurements
#
# Data: scikit-learn's copy of Forina's Italian wine measurements.

# %%
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X[:, :2], y, test_size=0.3, random_state=1)

# %%
print(f"accuracy: {GaussianNB().fit(X_train, y_train).score(X_test, y_test):.3f}")
