# claim: Evening callers wait 1.4 minutes longer than morning callers.
# lookalike: test-assumptions
# uncertainty: given

# %% [markdown]
# # Call waiting times
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(2)
calls = pd.DataFrame({"shift": np.repeat(["morning", "evening"], 2000)})
calls["wait"] = rng.exponential(np.where(calls["shift"] == "evening", 6.5, 5))

# %%
evening, morning = (g.wait for _, g in calls.groupby("shift"))
res = stats.ttest_ind(evening, morning)
d = evening.mean() - morning.mean()
print(round(d, 2), res.pvalue, res.confidence_interval())
