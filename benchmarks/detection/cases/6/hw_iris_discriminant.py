# claim: LDA classifies 98% of irises correctly in ten-fold cross-validation.
# uncertainty: given

# %% [markdown]
# Fisher's irises, as bundled in scikit-learn.

# %%
from sklearn.datasets import load_iris
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import cross_val_score

# %%
iris = load_iris(as_frame=True)
print(iris.frame.groupby("target").mean())

# %%
s = cross_val_score(LinearDiscriminantAnalysis(), iris.data, iris.target, cv=10)
print(f"{s.mean():.2f} (sd {s.std():.2f})")

# %% [markdown]
# LDA classifies 98% of irises correctly in ten-fold cross-validation.
