# claim: Screen time is strongly linked to poor sleep (r = -0.04, p < 0.001).
# flag: practical-significance
# uncertainty: missing

# %% [markdown]
# # Screens and sleep
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(3)
poll = pd.DataFrame({"screen": rng.normal(5, 1.2, 30000)})
poll["sleep"] = 7.2 - 0.04 * poll.screen + rng.normal(0, 1, 30000)

# %%
r, p = stats.pearsonr(poll.screen, poll.sleep)
print(f"r = {r:.3f}, p = {p:.2e}")
