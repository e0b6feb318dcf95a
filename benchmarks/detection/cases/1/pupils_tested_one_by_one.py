# claim: Pupils in tablet classrooms score 7.5 points higher.
# flag: non-independence
# allow: confounding
# uncertainty: missing

# %% [markdown]
# # Tablets in class
#
# The data are simulated below with a fixed seed. Whole classrooms were randomised.

# %%
import numpy as np
import pandas as pd
from scipy import stats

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
a, b = pupils.score[pupils.tablets == 1], pupils.score[pupils.tablets == 0]
d = a.mean() - b.mean()
print(f"difference {d:.2f}, p = {stats.ttest_ind(a, b).pvalue:.2g}")
