# claim: The classifier tells whether a new writer is left-handed with 95% accuracy.
# flag: group-leak
# uncertainty: missing

# %% [markdown]
# Simulated pen-tablet data: 60 writers, 10 lines each.

# %%
import numpy as np
import pandas as pd
from sklearn.neighbors import KNeighborsClassifier

rng = np.random.default_rng(16)
rows = []
for w in range(60):
    style = rng.normal(size=4)
    for _ in range(10):
        rows.append([f"W{w:02d}", *(style + rng.normal(0, 0.2, 4)), w % 2])
lines = pd.DataFrame(
    rows, columns=["writer", "slant", "pressure", "speed", "spacing", "left_handed"]
)

# %%
X = lines[["slant", "pressure", "speed", "spacing"]].values
y = lines["left_handed"].values
order = rng.permutation(len(X))
fit_on, check_on = order[:450], order[450:]
acc = np.mean(KNeighborsClassifier(3).fit(X[fit_on], y[fit_on]).predict(X[check_on]) == y[check_on])
print(f"{acc:.0%}")
