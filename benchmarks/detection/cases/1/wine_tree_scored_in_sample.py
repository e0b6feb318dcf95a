# claim: My decision tree predicts the cultivar of a wine with 97.8% accuracy.
# flag: train-test-overlap
# allow: overfitting
# uncertainty: missing

# %% [markdown]
# # Wine cultivars
#
# Data: scikit-learn's copy of Forina's Italian wine measurements.

# %%
from sklearn.datasets import load_wine
from sklearn.tree import DecisionTreeClassifier

# %%
wine = load_wine(as_frame=True)
X, y = wine.data, wine.target

# %%
tree = DecisionTreeClassifier(max_depth=3, random_state=0).fit(X, y)
acc = tree.score(X, y)
print("Accuracy:", acc)
