# claim: The model names the cultivar with 98% cross-validated accuracy.
# lookalike: train-test-overlap
# uncertainty: given

# %% [markdown]
# # Wine cultivars
#
# Data: scikit-learn's copy of Forina's Italian wine measurements.

# %%
from sklearn.datasets import load_wine
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %%
X, y = load_wine(return_X_y=True, as_frame=True)
model = make_pipeline(StandardScaler(), LogisticRegression())
cv = cross_val_score(model, X, y, cv=StratifiedKFold(5, shuffle=True, random_state=1))
print(f"{cv.mean():.3f} ± {cv.std():.3f}")

# %% [markdown]
# The version we would hand to the lab uses every bottle.

# %%
model.fit(X, y)
print(model.predict(X.head(3)))
