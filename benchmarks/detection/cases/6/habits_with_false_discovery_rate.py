# claim: After Benjamini-Hochberg correction, 3 habits remain related to mood.
# lookalike: multiple-testing
# uncertainty: arguable

# %% [markdown]
# Simulated survey, one row for each person.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(86)
habits = pd.DataFrame(rng.normal(size=(250, 40))).add_prefix("habit_")
mood = habits.habit_3 + habits.habit_9 + rng.normal(6, 1.5, 250)

# %%
p = [stats.pearsonr(habits[c], mood).pvalue for c in habits]
hits = habits.columns[stats.false_discovery_control(p) < 0.05]
print(len(hits), list(hits))
