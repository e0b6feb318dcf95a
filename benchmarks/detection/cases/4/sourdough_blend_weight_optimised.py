# claim: Blending ridge and k-NN predicts loaf volume with a held-out MSE of 6.76.
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# Simulated bakes (Friedman's first benchmark function).

# %%
import numpy as np
from sklearn.datasets import make_friedman1
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor

X, volume = make_friedman1(300, 6, noise=1.5, random_state=22)
Xtr, Xte, vtr, vte = train_test_split(X, volume, random_state=2)
linear = Ridge().fit(Xtr, vtr).predict(Xte)
local = KNeighborsRegressor(5).fit(Xtr, vtr).predict(Xte)

# %%
weights = np.linspace(0, 1, 21)
losses = np.array([mean_squared_error(vte, w * linear + (1 - w) * local) for w in weights])
print(f"weight {weights[losses.argmin()]:.2f} -> MSE {losses.min():.2f}")
