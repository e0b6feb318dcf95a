# claim: Linear discriminant analysis identifies about 98% of irises correctly (fold SD 0.03).
# lookalike: unsupported-number, seed-sensitivity, stale-output
# uncertainty: given

# %% [markdown]
# Fisher published these 150 flowers in 1936; I load them from scikit-learn and use 5 folds.

# %%
from sklearn.datasets import load_iris
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import cross_val_score

X, y = load_iris(return_X_y=True)
scores = cross_val_score(LinearDiscriminantAnalysis(), X, y, cv=5)

# %%
print(f"{scores.mean():.4f} {scores.std():.4f}")
# >> 0.9800 0.0267
