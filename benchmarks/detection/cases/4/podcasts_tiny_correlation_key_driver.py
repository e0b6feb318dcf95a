# claim: Title length is a major, highly significant predictor of listening time (r = 0.027, p <
#   0.001).
# flag: practical-significance
# uncertainty: missing

# %% [markdown]
# 60,000 simulated podcast episodes.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(41)
episodes = pd.DataFrame({"title_length": rng.normal(50, 12, 60000)})
episodes["minutes"] = 25 + 0.015 * episodes.title_length + rng.normal(0, 6, 60000)

# %%
line = stats.linregress(episodes.title_length, episodes.minutes)
r = line.rvalue
print(f"r = {r:.3f}, p = {line.pvalue:.1e}")
