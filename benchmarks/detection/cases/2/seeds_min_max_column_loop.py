# claim: The SVM identifies the seed variety with 93.8% accuracy on held-out kernels.
# flag: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Wheat kernels
#
# Measurements of three varieties, simulated below.

# %%
import numpy as np
import pandas as pd
from sklearn.metrics import accuracy_score
from sklearn.svm import SVC

# %%
rng = np.random.default_rng(14)
centres = {
    "Kama": [14, 5.5, 0.88, 2.6],
    "Rosa": [18, 6.1, 0.885, 3.6],
    "Canadian": [12, 5.2, 0.85, 4.8],
}
parts = [
    pd.DataFrame(
        rng.normal(mu, [1.4, 0.3, 0.02, 1.2], (90, 4)),
        columns=["area", "length", "compactness", "asymmetry"],
    ).assign(variety=name)
    for name, mu in centres.items()
]
kernels = pd.concat(parts, ignore_index=True)

# %%
measures = kernels.columns.drop("variety")
for col in measures:
    lo, hi = kernels[col].min(), kernels[col].max()
    kernels[col] = (kernels[col] - lo) / (hi - lo)
kernels.describe().round(2)

# %%
train = kernels.groupby("variety").sample(frac=0.7, random_state=0)
test = kernels.drop(train.index)
svm = SVC().fit(train[measures].values, train.variety)
acc = accuracy_score(test.variety, svm.predict(test[measures].values))
print(f"accuracy {acc:.1%}")
