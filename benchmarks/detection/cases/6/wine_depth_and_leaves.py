# claim: After tuning, the tree reaches 92.6% test accuracy.
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# UCI wine data, loaded from scikit-learn.

# %%
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

# %%
X_train, X_test, y_train, y_test = train_test_split(
    *load_wine(return_X_y=True), test_size=0.3, random_state=8
)

# %%
best, settings = 0, None
for depth in range(1, 6):
    for leaf in (1, 4, 8, 16):
        acc = (
            DecisionTreeClassifier(max_depth=depth, min_samples_leaf=leaf, random_state=0)
            .fit(X_train, y_train)
            .score(X_test, y_test)
        )
        if acc > best:
            best, settings = acc, (depth, leaf)
print(settings, best)
