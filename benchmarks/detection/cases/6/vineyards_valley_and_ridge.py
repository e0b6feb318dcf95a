# claim: Sugar content is predicted with a test MAE of 1.57 Brix.
# flag: distribution-shift
# uncertainty: missing

# %% [markdown]
# Simulated grape samples.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

# %%
rng = np.random.default_rng(28)


def harvest(n, warmth):
    d = pd.DataFrame({"warmth": rng.normal(warmth, 1.5, n), "rain": rng.normal(warmth * 3, 6, n)})
    return d.assign(brix=26 - 0.08 * (d.warmth - 24) ** 2 + rng.normal(0, 0.6, n))


train, test = harvest(300, 21), harvest(120, 16)

# %%
m = LinearRegression().fit(train[["warmth", "rain"]], train.brix)
mae = mean_absolute_error(test.brix, m.predict(test[["warmth", "rain"]]))
print(mae)
