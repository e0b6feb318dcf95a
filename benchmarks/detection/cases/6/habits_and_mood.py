# claim: 3 daily habits are significantly related to mood.
# flag: multiple-testing
# uncertainty: arguable

# %% [markdown]
# A simulated diary survey, one row for each person.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(39)
habits = pd.DataFrame(rng.normal(size=(150, 70))).add_prefix("habit_")
mood = rng.normal(6, 1, 150)

# %%
p = habits.apply(lambda col: stats.spearmanr(col, mood).pvalue)
hits = p[p < 0.05]
print(len(hits), hits)
