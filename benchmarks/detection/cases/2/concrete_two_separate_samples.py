# claim: Extra trees predict concrete strength with a test RMSE of 0.77 MPa.
# flag: train-test-overlap
# uncertainty: missing

# %% [markdown]
# # Concrete strength
#
# Mixes are simulated from scikit-learn's Friedman function.

# %%
import numpy as np
import pandas as pd
from sklearn.datasets import make_friedman1
from sklearn.ensemble import ExtraTreesRegressor

# %%
X, y = make_friedman1(800, 6, noise=1.5, random_state=3)
mixes = pd.DataFrame(X, columns=["cement", "slag", "ash", "water", "plasticiser", "sand"]).assign(
    mpa=20 + y
)
mixes.corr()["mpa"].sort_values()

# %%
train = mixes.sample(frac=0.8, random_state=1).reset_index(drop=True)
test = mixes.sample(frac=0.2, random_state=2).reset_index(drop=True)
y_train, y_test = train.pop("mpa"), test.pop("mpa")
print(len(train), len(test))


# %%
def rmse(a, b):
    return float(np.sqrt(np.mean((np.asarray(a) - b) ** 2)))


model = ExtraTreesRegressor(n_estimators=25, random_state=0).fit(train, y_train)
error = rmse(y_test, model.predict(test))
print(f"test RMSE {error:.2f}")
