# claim: A tuned SVM names the cultivar with 98.3% ± 1.0% nested cross-validated accuracy.
# lookalike: test-set-reuse, target-leak, train-test-overlap
# uncertainty: given

# %% [markdown]
# # Cultivars
#
# The UCI wine data, as shipped with scikit-learn.

# %%
from sklearn.datasets import load_wine
from sklearn.model_selection import GridSearchCV, StratifiedKFold, cross_val_score
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC

# %%
wine = load_wine(as_frame=True).frame
labels = wine.pop("target")
search = GridSearchCV(
    Pipeline([("scale", MinMaxScaler()), ("svm", SVC())]), {"svm__C": [0.1, 1, 10]}, cv=3
)
outer = cross_val_score(
    search, wine.values, labels.values, cv=StratifiedKFold(4, shuffle=True, random_state=2)
)
print(f"nested accuracy {outer.mean():.1%} +/- {outer.std():.1%}")

# %% [markdown]
# The model that would be shipped is tuned on every wine.

# %%
search.fit(wine.values, labels.values)
print(search.best_params_)
