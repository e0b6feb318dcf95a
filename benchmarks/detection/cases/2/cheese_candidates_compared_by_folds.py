# claim: The selected model predicts cheese firmness with a test MAE of 2.17, against 3.81 for the
#   mean.
# lookalike: test-set-reuse, base-rate
# uncertainty: missing

# %% [markdown]
# # Cheese firmness
#
# Wheels are simulated here.

# %%
import numpy as np
import pandas as pd
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import Lasso, Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor

# %%
rng = np.random.default_rng(65)
wheels = pd.DataFrame(
    {
        "moisture": rng.normal(38, 3, 500),
        "salt": rng.normal(1.8, 0.3, 500),
        "weeks": rng.uniform(4, 50, 500),
        "milk": rng.choice(["cow", "goat", "sheep"], 500),
    }
)
wheels["firmness"] = (
    60 - 0.9 * wheels.moisture + 4 * wheels.salt + 0.2 * wheels.weeks + rng.normal(0, 2.5, 500)
)
X = pd.get_dummies(wheels, dtype=float)
y = X.pop("firmness")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=6)

# %%
models = {
    "ridge": Ridge(),
    "lasso": Lasso(0.05),
    "tree": DecisionTreeRegressor(max_depth=4, random_state=0),
    "knn": make_pipeline(StandardScaler(), KNeighborsRegressor(9)),
}
table = pd.Series(
    {
        name: -cross_val_score(m, X_train, y_train, cv=4, scoring="neg_mean_absolute_error").mean()
        for name, m in models.items()
    }
)
print(table.round(2).to_dict())

# %%
errors = {}
for name, m in {"selected": models[table.idxmin()], "mean": DummyRegressor()}.items():
    errors[name] = mean_absolute_error(y_test, m.fit(X_train, y_train).predict(X_test))
    print(f"{name}: test MAE {errors[name]:.2f}")
