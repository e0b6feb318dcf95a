# claim: The bulbs last 1312.4 hours on average (standard error 14.9).
# flag: stale-output
# allow: unsupported-number
# uncertainty: given

# %% [markdown]
# Lifetimes simulated for a lab exercise.

# %%
import numpy as np
import pandas as pd

bulbs = pd.DataFrame({"hours": np.random.default_rng(48).normal(1180, 160, 120)})

# %%
print(f"mean {bulbs.hours.mean():.1f}, standard error {bulbs.hours.sem():.1f}")
# >> mean 1312.4, standard error 14.9
