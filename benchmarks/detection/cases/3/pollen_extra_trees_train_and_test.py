# claim: Extra trees classify pollen grains with 82.2% test accuracy.
# lookalike: overfitting, train-test-overlap
# uncertainty: missing

# %% [markdown]
# # Pollen grains
#
# Synthetic shape descriptors.

# %%
from sklearn.datasets import make_classification
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.model_selection import train_test_split

# %%
X, y = make_classification(900, 10, n_informative=7, n_classes=3, flip_y=0.03, random_state=16)
X_a, X_b, y_a, y_b = train_test_split(X, y, stratify=y, random_state=16)
sets = {"train": (X_a, y_a), "test": (X_b, y_b)}

# %%
trees = ExtraTreesClassifier(40, random_state=0).fit(*sets["train"])
scores = {name: trees.score(*pair) for name, pair in sets.items()}
print(", ".join(f"{k} {v:.1%}" for k, v in scores.items()))
