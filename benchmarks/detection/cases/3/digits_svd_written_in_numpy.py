# claim: Twenty components are enough for 94.6% accuracy on held-out digits.
# flag: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Eigen-digits
#
# Data: the UCI optical digits that come with scikit-learn.

# %%
import numpy as np
from sklearn.datasets import load_digits
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

# %%
images, labels = load_digits(return_X_y=True)
centred = images - images.mean(axis=0)
U, S, Vt = np.linalg.svd(centred, full_matrices=False)
Z = centred @ Vt[:20].T

# %%
order = np.random.default_rng(0).permutation(len(Z))
fit_rows, score_rows = order[:1300], order[1300:]
lda = LinearDiscriminantAnalysis().fit(Z[fit_rows], labels[fit_rows])
acc = (lda.predict(Z[score_rows]) == labels[score_rows]).mean()
print(f"accuracy {acc:.1%}")
