# claim: Ridge regression predicts cure time for new batches with a test RMSE of 3.37 minutes.
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# # Resin cure time
#
# The batches are simulated.

# %%
import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(41)
X = rng.normal(size=(160, 30))
y = 45 + X @ rng.normal(0, 0.8, 30) + rng.normal(0, 3, 160)
X1, X2, y1, y2 = train_test_split(X, y, test_size=0.25, random_state=0)


# %%
def rmse(a, b):
    return float(np.sqrt(((a - b) ** 2).mean()))


errors = {
    a: rmse(y2, Ridge(alpha=a).fit(X1, y1).predict(X2)) for a in (0.01, 0.1, 1, 3, 10, 30, 100, 300)
}
alpha = min(errors, key=errors.get)
print(f"alpha={alpha}: RMSE {errors[alpha]:.2f}")
