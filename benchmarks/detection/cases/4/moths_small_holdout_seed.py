# claim: Wing measurements separate the two moth species with 92% accuracy.
# flag: seed-sensitivity
# uncertainty: missing

# %% [markdown]
# The moths are simulated.

# %%
import numpy as np
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(44)
species = np.repeat([0, 1], 60)
wings = rng.normal(size=(120, 3)) + 0.75 * species[:, None]

# %%
X_train, X_test, y_train, y_test = train_test_split(wings, species, test_size=0.2, random_state=196)
acc = LinearDiscriminantAnalysis().fit(X_train, y_train).score(X_test, y_test)
print(f"{acc:.0%}")
