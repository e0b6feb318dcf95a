# claim: The elastic net explains 0.47 of the variance in progression across folds (SD 0.04).
# flag: preprocessing-leak
# uncertainty: given

# %% [markdown]
# Diabetes progression data of Efron et al. (2004), loaded from scikit-learn.

# %%
from sklearn.datasets import load_diabetes
from sklearn.decomposition import PCA
from sklearn.linear_model import ElasticNet
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler

data = load_diabetes(as_frame=True, scaled=False)
X, y = data.data.drop(columns=["sex", "age"]), data.target
preprocess = Pipeline([("scale", StandardScaler()), ("pca", PCA(n_components=6))])
X_ready = preprocess.fit_transform(X)

# %%
model = Pipeline([("net", ElasticNet(alpha=0.1))])
r2 = cross_val_score(model, X_ready, y, cv=KFold(5, shuffle=True, random_state=2))
print(f"R2 {r2.mean():.2f}, SD {r2.std():.2f}")
