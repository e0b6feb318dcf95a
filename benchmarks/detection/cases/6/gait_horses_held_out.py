# claim: A limp is detected in new horses with 82% accuracy.
# lookalike: group-leak
# uncertainty: given

# %% [markdown]
# Simulated strides, eight for each horse.

# %%
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold, cross_val_score

# %%
rng = np.random.default_rng(82)
horse = np.repeat(np.arange(80), 8)
limp = horse % 2
X = rng.normal(size=(80, 4))[horse] + rng.normal(0, 0.4, (640, 4)) + 1.2 * limp[:, None]

# %%
s = cross_val_score(LogisticRegression(), X, limp, groups=horse, cv=StratifiedGroupKFold(5))
print(s.mean(), s.std())
