# claim: Nitrate concentration is unrelated to well depth (r = 0.10).
# flag: column-types
# uncertainty: missing

# %% [markdown]
# Simulated export in the layout of a groundwater survey.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(35)
depth = rng.uniform(10, 120, 300).round(1)
survey = pd.DataFrame(
    {
        "depth_m": np.where(rng.random(300) < 0.07, -9999, depth),
        "nitrate": 30 - 0.18 * depth + rng.normal(0, 3, 300),
    }
)

# %%
r, p = stats.pearsonr(survey["depth_m"], survey["nitrate"])
print(f"r = {r:.2f}, p = {p:.2f}")
