# claim: The forest's test R² is 0.85.
# lookalike: overfitting, test-set-reuse
# uncertainty: missing

# %% [markdown]
# Synthetic Friedman data.

# %%
from sklearn.datasets import make_friedman1
from sklearn.dummy import DummyRegressor
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

# %%
X_train, X_test, y_train, y_test = train_test_split(
    *make_friedman1(700, 5, noise=1, random_state=3), random_state=3
)
print("baseline", DummyRegressor().fit(X_train, y_train).score(X_test, y_test))

# %%
rf = RandomForestRegressor(30, random_state=0).fit(X_train, y_train)
r2 = rf.score(X_test, y_test)
print("train", rf.score(X_train, y_train), "test", r2)
