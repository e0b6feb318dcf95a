# claim: Mineral shares predict drainage rate with a test R² of 0.78.
# lookalike: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# Simulated soil samples: grams of each fraction in the sieve.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(53)
grams = pd.DataFrame(rng.gamma(4, 20, (400, 4)), columns=["sand", "silt", "clay", "gravel"])
drainage = 20 + 40 * (grams.sand - grams.clay) / grams.sum(axis=1) + rng.normal(0, 3, 400)

# %%
shares = grams.div(grams.sum(axis=1), axis=0)
clr = np.log(shares).sub(np.log(shares).mean(axis=1), axis=0)
X_train, X_test, y_train, y_test = train_test_split(clr, drainage, random_state=1)
r2 = Ridge().fit(X_train, y_train).score(X_test, y_test)
print(f"R2 {r2:.2f}")
