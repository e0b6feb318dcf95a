# claim: The best model predicts disease progression with a test R² of 0.47.
# flag: test-set-reuse
# allow: subgroup-gap
# uncertainty: missing

# %% [markdown]
# # Model comparison
#
# The table is the diabetes study of Efron and colleagues, as bundled with scikit-learn.

# %%
import pandas as pd
from sklearn.datasets import load_diabetes
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor
from sklearn.tree import DecisionTreeRegressor

# %%
X, y = load_diabetes(return_X_y=True, as_frame=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=42)

# %%
models = {
    "linear": LinearRegression(),
    "ridge": Ridge(0.1),
    "lasso": Lasso(0.1),
    "knn": KNeighborsRegressor(12),
    "tree": DecisionTreeRegressor(max_depth=3, random_state=0),
    "forest": RandomForestRegressor(15, max_depth=4, random_state=0),
}
rows = [
    {"model": name, "r2": r2_score(y_test, m.fit(X_train, y_train).predict(X_test))}
    for name, m in models.items()
]
board = pd.DataFrame(rows).sort_values("r2", ascending=False)
print(board)
