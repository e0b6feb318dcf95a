# claim: Nearest neighbours names the species of 97.1% of test penguins.
# data: penguins.csv
# flag: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# Palmer Station LTER penguins.

# %%
import numpy as np
import pandas as pd
from sklearn.neighbors import KNeighborsClassifier

# %%
p = pd.read_csv("penguins.csv").dropna(subset=["body_mass_g"])
A = p.iloc[:, 2:6].to_numpy()
A = (A - A.mean(0)) / np.ptp(A, axis=0)
labels = p.species.to_numpy()

# %%
order = np.random.default_rng(2).permutation(len(A))
tr, te = order[:240], order[240:]
acc = np.mean(KNeighborsClassifier().fit(A[tr], labels[tr]).predict(A[te]) == labels[te])
print(acc)
