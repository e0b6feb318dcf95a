# claim: Wear does not differ significantly between the two tyre compounds (p = 0.27).
# flag: test-assumptions
# allow: non-independence
# uncertainty: arguable

# %% [markdown]
# # Tyre wear
#
# A simulated fleet test in which each car ran both compounds.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(45)
driving = rng.normal(5, 1.4, 26)
wide = pd.DataFrame(
    {
        "car_id": range(1, 27),
        "soft": driving + 0.35 + rng.normal(0, 0.2, 26),
        "hard": driving + rng.normal(0, 0.2, 26),
    }
)
wear = wide.melt("car_id", var_name="compound", value_name="mm")
print(wear.groupby("compound").mm.agg(["mean", "std"]).round(2))

# %%
samples = {name: part.mm.to_numpy() for name, part in wear.groupby("compound")}
t, p = stats.ttest_ind(*samples.values(), equal_var=False)
print(f"t = {t:.2f}, p = {p:.2f}")
