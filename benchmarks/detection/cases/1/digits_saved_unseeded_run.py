# claim: k-NN reads test digits with about 99% accuracy.
# lookalike: stale-output, seed-sensitivity
# uncertainty: missing

# %% [markdown]
# # Digits
#
# The images are the UCI handwritten digits bundled with scikit-learn.

# %%
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

# %%
X, y = load_digits(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(f"accuracy: {KNeighborsClassifier(3).fit(X_train, y_train).score(X_test, y_test):.3f}")
# >> accuracy: 0.987
