# claim: Blood pressure did not change significantly (p = 0.38).
# flag: test-assumptions
# allow: non-independence
# uncertainty: arguable

# %% [markdown]
# # Blood pressure before and after
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(3)
bp = pd.DataFrame({"subject": np.arange(1, 31), "before": rng.normal(148, 14, 30).round(1)})
bp["after"] = (bp.before - rng.normal(4, 3.5, 30)).round(1)

# %%
t, p = stats.ttest_ind(bp["before"], bp["after"])
print(f"t = {t:.2f}, p = {p:.3f}")
