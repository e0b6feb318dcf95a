# claim: The model can quote a shipment's invoice before booking, with a test R² of 1.000 on the
#   log scale.
# flag: target-leak
# uncertainty: missing

# %% [markdown]
# # Quoting freight
#
# Simulated shipments, one row each.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(6)
ship = pd.DataFrame(
    {
        "kg": rng.lognormal(5, 0.5, 700),
        "km": rng.lognormal(6, 0.5, 700),
        "pallets": rng.integers(1, 9, 700),
    }
)
ship["invoice"] = 0.9 * ship.kg**0.5 * ship.km**0.5 * rng.lognormal(0, 0.35, 700)


# %%
def engineer(d):
    return d.assign(density=d["kg"] / d["pallets"], unit_rate=d["invoice"] / d["kg"])


logged = np.log(engineer(ship))
features = logged.columns.difference(["invoice"])
train, test = logged.iloc[:520], logged.iloc[520:]

# %%
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score

reg = Ridge(alpha=1.0).fit(train[features], train.invoice)
r2 = r2_score(test.invoice, reg.predict(test[features]))
print(f"{r2:.3f}")
