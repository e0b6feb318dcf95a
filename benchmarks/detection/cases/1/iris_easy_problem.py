# claim: Petal and sepal sizes identify the species with 97% accuracy.
# lookalike: target-leak
# uncertainty: given

# %% [markdown]
# # Iris
#
# These are Fisher's iris measurements, loaded from scikit-learn.

# %%
from sklearn.datasets import load_iris
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score

# %%
iris = load_iris(as_frame=True)
s = cross_val_score(LogisticRegression(max_iter=300), iris.data, iris.target, cv=5)
print(f"{s.mean():.3f} accuracy with a standard deviation of {s.std():.3f}")
