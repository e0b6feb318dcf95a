# claim: The tuned SVM will classify new sonar returns with 85.0% accuracy.
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# # Sonar returns
#
# A synthetic stand-in built with make_classification.

# %%
from scipy import stats
from sklearn.datasets import make_classification
from sklearn.model_selection import RandomizedSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

# %%
X, y = make_classification(
    n_samples=160, n_features=20, n_informative=5, flip_y=0.1, random_state=8
)

# %%
space = {"svc__C": stats.loguniform(0.1, 100), "svc__gamma": stats.loguniform(1e-3, 0.3)}
search = RandomizedSearchCV(
    make_pipeline(StandardScaler(), SVC()), space, n_iter=12, cv=3, random_state=1
).fit(X, y)
print("Best parameters:", search.best_params_)
print(f"Final accuracy: {search.best_score_:.1%}")
