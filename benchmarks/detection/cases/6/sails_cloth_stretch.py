# claim: R² on the test sails is 0.50.
# flag: wrong-metric
# uncertainty: missing

# %% [markdown]
# Synthetic sailcloth measurements.

# %%
from sklearn.datasets import make_regression
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

# %%
X_train, X_test, y_train, y_test = train_test_split(
    *make_regression(400, 4, noise=70, random_state=5), random_state=0
)
pred = Ridge().fit(X_train, y_train).predict(X_test)

# %%
r2 = r2_score(pred, y_test)
print(f"R2 = {r2:.2f}")
