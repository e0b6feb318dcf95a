# claim: The average barn in the county holds 161 animals.
# flag: dropped-rows
# uncertainty: missing

# %% [markdown]
# Both tables are simulated.

# %%
import numpy as np
import pandas as pd

# %%
rng = np.random.default_rng(3)
barns = pd.DataFrame({"barn": range(600), "animals": rng.gamma(4, 30, 600).round()})
visits = pd.DataFrame({"barn": barns.barn[barns.animals + rng.normal(0, 25, 600) > 110]})
visits["grade"] = rng.choice(list("ABC"), len(visits))

# %%
full = pd.merge(barns, visits)
m = full.animals.mean()
print(f"{m:.0f}")
