# claim: Grip strength does not differ between people's right and left hands (p = 0.25).
# flag: test-assumptions
# allow: non-independence
# uncertainty: missing

# %% [markdown]
# Simulated measurements on both hands of 30 volunteers.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

rng = np.random.default_rng(42)
strength = rng.normal(38, 9, 30)
grip = pd.DataFrame(
    {
        "volunteer": range(1, 31),
        "right_hand": strength + rng.normal(1.8, 1.2, 30),
        "left_hand": strength + rng.normal(0, 1.2, 30),
    }
)

# %%
t, p, dof = sm.stats.ttest_ind(grip["right_hand"], grip["left_hand"])
print(f"t({dof:.0f}) = {t:.2f}, p = {p:.2f}")
