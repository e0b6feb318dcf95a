# claim: The tree classifies 73.6% of unseen points correctly.
# flag: overfitting
# uncertainty: missing

# %% [markdown]
# Synthetic two-moons data.

# %%
from sklearn.datasets import make_moons
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

# %%
X_train, X_test, y_train, y_test = train_test_split(
    *make_moons(1600, noise=0.55, random_state=1), test_size=0.4, random_state=1
)
tree = DecisionTreeClassifier(random_state=1).fit(X_train, y_train)

# %%
acc = tree.score(X_test, y_test)
print("train", tree.score(X_train, y_train), "test", acc)
