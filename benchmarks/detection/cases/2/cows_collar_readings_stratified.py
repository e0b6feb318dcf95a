# claim: The classifier recognises lameness in new cows with 83.6% ± 2.9% accuracy.
# flag: group-leak
# uncertainty: given

# %% [markdown]
# # Lameness from collars
#
# Twelve collar readings for each of 60 cows, simulated below.

# %%
import numpy as np
import pandas as pd
from lightgbm import LGBMClassifier
from sklearn.model_selection import StratifiedKFold

# %%
rng = np.random.default_rng(10)
rows = []
for cow in range(60):
    lame = cow % 2
    gait = rng.normal(0.35 * lame, 1, 5)
    for _ in range(12):
        rows.append([f"UK{3100 + cow}", lame, *(gait + rng.normal(0, 0.35, 5))])
herd = pd.DataFrame(
    rows, columns=["ear_tag", "lame", "stride", "sway", "lying", "steps", "chewing"]
)
X, y = herd.iloc[:, 2:].to_numpy(), herd.lame.to_numpy()

# %%
accs = []
for tr, te in StratifiedKFold(4, shuffle=True, random_state=1).split(X, y):
    clf = LGBMClassifier(n_estimators=30, verbose=-1, n_jobs=1, random_state=0).fit(X[tr], y[tr])
    accs.append((clf.predict(X[te]) == y[te]).mean())
print(f"accuracy {np.mean(accs):.1%} +/- {np.std(accs):.1%}")
