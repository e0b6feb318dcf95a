# claim: The tree predicts progression with a test RMSE of 84.0.
# flag: overfitting, base-rate
# allow: subgroup-gap
# uncertainty: missing

# %% [markdown]
# # A regression tree
#
# I took the diabetes progression data from scikit-learn.

# %%
from sklearn.datasets import load_diabetes
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

# %%
X, y = load_diabetes(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=1)
tree = DecisionTreeRegressor(random_state=0).fit(X_train, y_train)

# %%
rmse = {
    "train": root_mean_squared_error(y_train, tree.predict(X_train)),
    "test": root_mean_squared_error(y_test, tree.predict(X_test)),
}
print(rmse)
