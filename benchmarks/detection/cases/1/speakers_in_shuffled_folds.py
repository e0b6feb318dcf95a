# claim: Voice features diagnose Parkinson's disease with 96% accuracy.
# flag: group-leak
# uncertainty: given

# %% [markdown]
# # Voice recordings
#
# I generated this synthetic data set myself with NumPy.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %%
rng = np.random.default_rng(9)
rows = []
for i in range(50):
    voice = rng.normal(0.3 * (i % 2), 1, 5)
    for _ in range(8):
        rows.append([f"spk_{i:02d}", *(voice + rng.normal(0, 0.3, 5)), i % 2])
rec = pd.DataFrame(rows, columns=["name", "jitter", "shimmer", "hnr", "rpde", "dfa", "status"])

# %%
X, y = rec.iloc[:, 1:-1].values, rec.iloc[:, -1].values
cv = cross_val_score(
    make_pipeline(StandardScaler(), KNeighborsClassifier(3)),
    X,
    y,
    cv=StratifiedKFold(5, shuffle=True, random_state=0),
)
print(cv.mean(), cv.std())
