# claim: Naive Bayes identifies iris species with 95% accuracy.
# lookalike: stale-output
# uncertainty: given

# %% [markdown]
# # Iris
#
# These are Fisher's iris measurements, loaded from scikit-learn.

# %%
import time

from sklearn.datasets import load_iris
from sklearn.model_selection import KFold, cross_val_score
from sklearn.naive_bayes import GaussianNB

# %%
X, y = load_iris(return_X_y=True)
start = time.time()
s = cross_val_score(GaussianNB(), X, y, cv=5)
print(f"Finished in {time.time() - start:.3f} seconds")
print(KFold(5).split(X))
# >> Finished in 0.412 seconds
# >> <generator object _BaseKFold.split at 0x7f3a5c1d2e40>

# %%
print(f"accuracy {s.mean():.3f} +/- {s.std():.3f}")
# >> accuracy 0.953 +/- 0.027
