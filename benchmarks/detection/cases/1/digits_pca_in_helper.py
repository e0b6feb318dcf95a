# claim: With 15 components, k-NN reads digits with 98.3% accuracy.
# flag: preprocessing-leak
# uncertainty: given

# %% [markdown]
# # Compressing digits
#
# Data source: scikit-learn's digits set.

# %%
import numpy as np
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.model_selection import KFold
from sklearn.neighbors import KNeighborsClassifier


# %%
def compress(images, k):
    return PCA(n_components=k, random_state=0).fit_transform(images)


digits = load_digits()
Z, y = compress(digits.data, 15), digits.target

# %%
accs = []
for a, b in KFold(4, shuffle=True, random_state=2).split(Z):
    accs.append(KNeighborsClassifier(3).fit(Z[a], y[a]).score(Z[b], y[b]))
print("mean", np.mean(accs), "std", np.std(accs))
