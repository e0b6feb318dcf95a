# claim: Linear regression predicts progression with a test R² of 0.69.
# flag: seed-sensitivity
# allow: subgroup-gap
# uncertainty: missing

# %% [markdown]
# # Diabetes progression
#
# The table is the diabetes study of Efron and colleagues, as bundled with scikit-learn.

# %%
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

X, y = load_diabetes(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.15, random_state=1947)

# %%
r2 = LinearRegression().fit(X_train, y_train).score(X_test, y_test)
print(f"R2 = {r2:.3f}")
