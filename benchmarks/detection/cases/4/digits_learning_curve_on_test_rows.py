# claim: With all the training images, 3-NN reads 98.2% of the test digits correctly.
# lookalike: test-set-reuse
# uncertainty: missing

# %% [markdown]
# UCI optical digits from scikit-learn. How much does more data help a fixed model?

# %%
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

X, y = load_digits(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X / 16, y, random_state=7)

# %%
curve = {}
for size in (100, 200, 400, 800, len(X_train)):
    curve[size] = KNeighborsClassifier(3).fit(X_train[:size], y_train[:size]).score(X_test, y_test)
    print(size, f"{curve[size]:.1%}")
