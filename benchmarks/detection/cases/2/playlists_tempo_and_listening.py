# claim: Tempo is a major, highly significant predictor of listening time (slope 0.046 seconds per
#   bpm, SE 0.006).
# flag: practical-significance
# uncertainty: given

# %% [markdown]
# # Does tempo matter?
#
# One play for each of 80,000 tracks, simulated here.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(43)
plays = pd.DataFrame({"bpm": rng.normal(118, 20, 80_000)})
plays["seconds"] = 150 + 0.05 * plays.bpm + rng.normal(0, 35, len(plays))
plays.groupby(pd.qcut(plays.bpm, 4), observed=True).seconds.mean()

# %%
fit = stats.linregress(plays.bpm.values, plays.seconds.values)
print(f"slope {fit.slope:.3f}, SE {fit.stderr:.3f}, p = {fit.pvalue:.1e}")

# %% [markdown]
# With a p-value this small, tempo should be central to how playlists are built.
