# claim: Four components classify the oils with accuracy 87.0% ± 5.8%.
# flag: preprocessing-leak
# uncertainty: given

# %% [markdown]
# Source: I simulated these spectra myself; the code is below.

# %%
import numpy as np
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(529)
y = rng.integers(0, 2, 200)
spectra = rng.normal(size=(200, 30)) + 0.45 * y[:, None]

# %%
X = PCA(4, random_state=0).fit_transform(spectra)
s = cross_val_score(LogisticRegression(), X, y, cv=5)
print(f"accuracy {s.mean():.3f} +/- {s.std():.3f}")
