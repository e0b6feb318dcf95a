# claim: Fifteen sensors identify spoiled milk with 67% held-out accuracy.
# flag: preprocessing-leak
# allow: base-rate
# uncertainty: missing

# %% [markdown]
# Simulated electronic-nose readings.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

# %%
rng = np.random.default_rng(14)
X = pd.DataFrame(rng.normal(size=(120, 900))).add_prefix("s")
y = pd.Series(rng.integers(0, 2, 120))

# %%
gap = (X[y == 1].mean() - X[y == 0].mean()).abs()
X_train, X_test, y_train, y_test = train_test_split(
    X[gap.nlargest(15).index], y, test_size=0.3, random_state=0
)
acc = GaussianNB().fit(X_train, y_train).score(X_test, y_test)
print(acc)
