# claim: Archers scored 5.5 points more after the clinic.
# lookalike: test-assumptions, non-independence
# uncertainty: given

# %% [markdown]
# Simulated scores.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(87)
df = pd.DataFrame({"archer": range(30), "before": rng.normal(250, 25, 30)})
df["after"] = df.before + rng.normal(5, 4, 30)

# %%
gain = df.after - df.before
print(gain.mean(), stats.ttest_1samp(gain, 0).confidence_interval())
