# claim: Bench measurements predict spring extension almost exactly, with a test R² of 0.981.
# lookalike: target-leak
# uncertainty: missing

# %% [markdown]
# # Spring extension
#
# Simulated bench tests. The load and the wire gauge are set before the spring is stretched.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(106)
bench = pd.DataFrame(
    {
        "load_n": rng.uniform(5, 100, 300),
        "wire_mm": rng.normal(2, 0.03, 300),
        "room_c": rng.normal(21, 1.5, 300),
    }
)
bench["extension_mm"] = 12 * bench.load_n / bench.wire_mm**4 + rng.normal(0, 2, 300)
train, test = train_test_split(bench, random_state=0)

# %%
fit = smf.ols("extension_mm ~ load_n + wire_mm + room_c", train).fit()
r2 = r2_score(test.extension_mm, fit.predict(test))
print(f"held-out R2 = {r2:.3f}")
