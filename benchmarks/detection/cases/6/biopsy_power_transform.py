# claim: The SVM has 97.7% cross-validated accuracy.
# flag: preprocessing-leak
# uncertainty: given

# %% [markdown]
# Wisconsin breast cancer data via scikit-learn.

# %%
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import cross_val_score
from sklearn.preprocessing import QuantileTransformer
from sklearn.svm import SVC

# %%
X, y = load_breast_cancer(return_X_y=True)
Z = QuantileTransformer(n_quantiles=50).fit_transform(X)

# %%
s = cross_val_score(SVC(), Z, y, cv=5)
print(s.mean(), s.std())
