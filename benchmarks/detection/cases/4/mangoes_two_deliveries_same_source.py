# claim: The model predicts sweetness in a second delivery of mangoes with an RMSE of 0.72 Brix.
# lookalike: distribution-shift
# uncertainty: missing

# %% [markdown]
# Both deliveries are simulated by one function.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import HuberRegressor
from sklearn.metrics import root_mean_squared_error

rng = np.random.default_rng(68)


def delivery(n):
    d = pd.DataFrame({"hue": rng.normal(50, 8, n), "softness": rng.uniform(0, 10, n)})
    return d.assign(brix=8 + 0.08 * d.hue + 0.5 * d.softness + rng.normal(0, 0.7, n))


first, second = delivery(350), delivery(150)

# %%
model = HuberRegressor().fit(first[["hue", "softness"]], first.brix)
rmse = root_mean_squared_error(second.brix, model.predict(second[["hue", "softness"]]))
print(f"RMSE {rmse:.2f} against an SD of {second.brix.std():.2f}")
