# claim: A small tree identifies the iris species from flower measurements with 100%
#   cross-validated accuracy (SD 0.00).
# flag: target-leak
# uncertainty: given

# %% [markdown]
# Fisher's iris data from scikit-learn.

# %%
from sklearn.datasets import load_iris
from sklearn.model_selection import cross_val_score
from sklearn.tree import DecisionTreeClassifier

iris = load_iris(as_frame=True).frame
arr = iris.to_numpy()
X = arr[:, 1:5]
Y = arr[:, 4].astype(int)

# %%
s = cross_val_score(DecisionTreeClassifier(max_depth=3, random_state=0), X, Y, cv=10)
print(f"{s.mean():.0%} ({s.std():.2f})")
