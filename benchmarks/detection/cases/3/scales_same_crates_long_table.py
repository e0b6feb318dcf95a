# claim: The two scales do not differ in their readings (p = 0.64).
# flag: test-assumptions
# allow: non-independence
# uncertainty: arguable

# %% [markdown]
# # Checking the dock scale
#
# Simulated: each of 28 crates was weighed on both scales.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(44)
mass = rng.normal(40, 9, 28)
weights = pd.DataFrame(
    {
        "crate": np.tile(np.arange(28), 2),
        "scale": np.repeat(["dock", "lab"], 28),
        "kg": np.r_[mass + 0.8, mass] + rng.normal(0, 0.4, 56),
    }
)

# %%
dock, lab = (part["kg"].values for _, part in weights.groupby("scale"))
t, p = stats.ttest_ind(dock, lab)
print(f"t = {t:.2f}, p = {p:.2f}")
