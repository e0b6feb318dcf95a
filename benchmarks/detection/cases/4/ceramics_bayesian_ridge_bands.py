# claim: The 90% prediction intervals for shrinkage cover 88% of the test pieces.
# lookalike: calibration
# uncertainty: arguable

# %% [markdown]
# Simulated firings.

# %%
from sklearn.datasets import make_regression
from sklearn.linear_model import BayesianRidge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

X, y = make_regression(900, 5, noise=20, random_state=71)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.35, random_state=0)
mean, sd = BayesianRidge().fit(X_train, y_train).predict(X_test, return_std=True)

# %%
low, high = mean - 1.645 * sd, mean + 1.645 * sd
cover = ((y_test >= low) & (y_test <= high)).mean()
print(f"R2 {r2_score(y_test, mean):.2f}, coverage of the 90% intervals {cover:.0%}")
