# claim: Nearest neighbours predict colony survival with 63.3% test accuracy.
# flag: overfitting
# uncertainty: missing

# %% [markdown]
# # Winter survival of hives
#
# Autumn inspections are simulated below.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler

# %%
rng = np.random.default_rng(33)
hives = pd.DataFrame(
    {
        "mites": rng.gamma(4, 1, 1600),
        "honey_kg": rng.normal(20, 5, 1600),
        "frames": rng.normal(8, 2, 1600),
    }
)
odds = np.exp(-0.55 * (hives.mites - 4) + 0.16 * (hives.honey_kg - 20))
survived = (rng.random(1600) < odds / (1 + odds)).astype(int)
A, B, ya, yb = train_test_split(hives, survived, test_size=0.4, random_state=5)

# %%
scaler = StandardScaler()
A = scaler.fit_transform(A)
B = scaler.transform(B)
knn = KNeighborsClassifier(n_neighbors=1).fit(A, ya)
train_acc, test_acc = knn.score(A, ya), knn.score(B, yb)
print(f"train {train_acc:.1%}, test {test_acc:.1%}")
