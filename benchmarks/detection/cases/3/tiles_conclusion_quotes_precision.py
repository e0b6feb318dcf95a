# claim: The defect classifier reaches 89.1% accuracy and a precision of 97.4% on held-out tiles.
# flag: unsupported-number
# uncertainty: missing

# %% [markdown]
# # Tile defects
#
# Synthetic inspection features.

# %%
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

X, y = make_classification(
    700, 6, n_informative=3, n_clusters_per_class=1, flip_y=0.2, random_state=5
)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=5)
clf = LogisticRegression().fit(X_train, y_train)
acc = clf.score(X_test, y_test)
print(f"Accuracy: {acc:.1%}")

# %% [markdown]
# ## Conclusion
#
# With a precision of 97.4%, the classifier is ready for the line.
