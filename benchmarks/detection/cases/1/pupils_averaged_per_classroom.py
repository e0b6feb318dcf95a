# claim: Tablet classrooms average 7.5 points more than the others.
# lookalike: non-independence
# uncertainty: given

# %% [markdown]
# # Tablets in class
#
# I generated this synthetic data set myself with NumPy. Whole classrooms were randomised.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(18)
rooms = pd.DataFrame(
    {
        "classroom": [f"C{i:02d}" for i in range(24)],
        "tablets": rng.permutation([0, 1] * 12),
        "level": rng.normal(70, 6, 24),
    }
)
pupils = rooms.loc[rooms.index.repeat(25)].reset_index(drop=True)
pupils["score"] = (pupils.pop("level") + 7 * pupils.tablets + rng.normal(0, 7, 600)).round(1)

# %%
means = pupils.groupby("classroom").agg(tablets=("tablets", "first"), score=("score", "mean"))
a, b = means.score[means.tablets == 1], means.score[means.tablets == 0]
d = a.mean() - b.mean()
res = stats.ttest_ind(a, b, equal_var=False)
print(round(d, 2), res.pvalue, res.confidence_interval())
