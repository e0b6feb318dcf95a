# claim: k-NN reads test digits with 98.9% accuracy.
# lookalike: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Digits
#
# Data source: scikit-learn's digits set.

# %%
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import Normalizer

X, y = load_digits(return_X_y=True)
X = Normalizer().fit_transform(X / 16.0)

# %%
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=10)
acc = KNeighborsClassifier().fit(X_train, y_train).score(X_test, y_test)
print(f"{acc:.4f}")
