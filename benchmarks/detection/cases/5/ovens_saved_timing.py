# claim: The settings predict moisture with R² 0.81 ± 0.03.
# lookalike: stale-output
# uncertainty: given

# %% [markdown]
# The oven runs are simulated in the first cell of this notebook.

# %%
import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(590)
X = rng.normal(size=(250, 3))
y = X @ [2, -1, 0.5] + rng.normal(size=250)

# %%
import time

start = time.perf_counter()
s = cross_val_score(LinearRegression(), X, y, cv=5)
print(f"R2 {s.mean():.2f} +/- {s.std():.2f}")
print(f"took {time.perf_counter() - start:.3f} s", object())
# >> R2 0.81 +/- 0.03
# >> took 0.412 s <object object at 0x7f3a5c1d2e40>
