# claim: The tuned SVM is 94.4% accurate on the test set.
# lookalike: test-set-reuse, preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Grid search
#
# Source: Wolberg, Street and Mangasarian's breast cancer data (UCI).

# %%
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC

# %%
X, y = load_breast_cancer(return_X_y=True, as_frame=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)

# %%
grid = GridSearchCV(
    Pipeline([("sc", MinMaxScaler()), ("svc", SVC())]), {"svc__C": [0.1, 1, 10]}, cv=3
)
grid.fit(X_train, y_train)
acc = grid.score(X_test, y_test)
print(grid.best_params_, f"test accuracy {acc:.3f}")
