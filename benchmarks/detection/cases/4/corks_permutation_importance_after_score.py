# claim: The forest predicts cork leakage with a test R² of 0.77.
# lookalike: test-set-reuse, overfitting
# uncertainty: missing

# %% [markdown]
# Simulated bottling measurements (Friedman's benchmark function).

# %%
from sklearn.datasets import make_friedman1
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.inspection import permutation_importance
from sklearn.model_selection import train_test_split

X, y = make_friedman1(500, 5, noise=1, random_state=67)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
forest = ExtraTreesRegressor(25, random_state=0).fit(X_train, y_train)
r2 = forest.score(X_test, y_test)
print(f"train {forest.score(X_train, y_train):.2f}, test {r2:.2f}")

# %%
imp = permutation_importance(forest, X_test, y_test, n_repeats=3, random_state=0)
print(imp.importances_mean.round(2))
