# claim: Five sensors identify spoiled milk with 89% held-out accuracy.
# lookalike: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# Simulated electronic-nose readings.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

# %%
rng = np.random.default_rng(81)
y = pd.Series(rng.integers(0, 2, 300))
X = pd.DataFrame(rng.normal(size=(300, 80))).add_prefix("s")
X.iloc[:, :5] += y.to_numpy()[:, None]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

# %%
keep = X_train.corrwith(y_train).abs().nlargest(5).index
acc = GaussianNB().fit(X_train[keep], y_train).score(X_test[keep], y_test)
print(acc)
