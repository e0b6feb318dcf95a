# claim: Longer kayaks are faster (r = 0.50).
# flag: duplicate-rows
# uncertainty: given

# %% [markdown]
# Simulated time trials, saved in two batches.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(8)
trials = pd.DataFrame({"boat_id": range(160), "length": rng.normal(5, 0.4, 160)})
trials["speed"] = 4 + 0.6 * trials.length + rng.normal(0, 0.5, 160)
spring, summer = trials[:120], trials[50:]

# %%
df = pd.concat([spring, summer], ignore_index=True)
r = stats.pearsonr(df.length, df.speed)
print(len(df), r, r.confidence_interval())
