# claim: The tree names the cultivar with 96.3% accuracy.
# flag: stale-output
# allow: unsupported-number
# uncertainty: missing

# %% [markdown]
# # Wine cultivars
#
# The wine data come from the UCI repository and ship with scikit-learn.

# %%
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

# %%
X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=0)
print(X_train.shape, X_test.shape)
# >> (124, 13) (54, 13)

# %%
tree = DecisionTreeClassifier(max_depth=2, random_state=0).fit(X_train, y_train)
print(f"accuracy: {tree.score(X_test, y_test):.3f}")
# >> accuracy: 0.963
