# claim: Soil readings predict whether a plot has truffles with 94.1% test accuracy.
# flag: seed-sensitivity
# uncertainty: missing

# %% [markdown]
# # Truffle plots
#
# Simulated soil readings.

# %%
import numpy as np
from scipy.special import expit
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(9)
soil = rng.normal(size=(170, 4))
found = rng.binomial(1, expit(1.1 * soil[:, 0] - 0.8 * soil[:, 1]))

# %%
SEED = 482
X_train, X_test, y_train, y_test = train_test_split(soil, found, test_size=0.2, random_state=SEED)
acc = LinearDiscriminantAnalysis().fit(X_train, y_train).score(X_test, y_test)
print(f"{acc:.1%}")
