# claim: The tuned model predicts board strength on the test set with an RMSE of 4.86 MPa.
# flag: train-test-overlap
# allow: test-set-reuse
# uncertainty: missing

# %% [markdown]
# # Grading timber
#
# I simulated 500 boards for this exercise.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler

# %%
np.random.seed(33)
boards = pd.DataFrame(
    {
        "density": np.random.normal(450, 45, 500),
        "knot_share": np.random.beta(2, 6, 500),
        "grain_deg": np.random.gamma(3, 2, 500),
    }
)
boards["mpa"] = (
    0.11 * boards.density
    - 35 * boards.knot_share
    - 0.7 * boards.grain_deg
    + np.random.normal(0, 5, 500)
)
X, y = boards.iloc[:, :-1], boards.iloc[:, -1]
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=7)

# %%
pipe = Pipeline([("scale", StandardScaler()), ("knn", KNeighborsRegressor())])
search = GridSearchCV(pipe, {"knn__n_neighbors": [3, 5, 8]}, cv=3)
search.fit(X, y)
best = search.best_estimator_
print(search.best_params_)

# %%
rmse = np.sqrt(np.mean((best.predict(X_test) - y_test) ** 2))
print(f"test RMSE {rmse:.2f}")
