# claim: Children with bigger feet read better (r = 0.69).
# flag: confounding
# uncertainty: missing

# %% [markdown]
# Source: I simulated these pupil records myself; the code is below.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(577)
data = pd.DataFrame({"age": rng.integers(6, 13, 350)})
data["shoe"] = 22 + 1.2 * data.age + rng.normal(0, 1.5, 350)
data["wpm"] = 10 + 12 * data.age + rng.normal(0, 16, 350)

# %%
r, p = stats.pearsonr(data.shoe, data.wpm)
print(r, p)
