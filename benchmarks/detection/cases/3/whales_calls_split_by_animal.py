# claim: Call features tell feeding from travelling in whales outside the training set with 79.4%
#   accuracy.
# lookalike: group-leak, distribution-shift
# uncertainty: missing

# %% [markdown]
# # Whale calls
#
# Simulated tags on 70 animals.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(111)
calls = pd.DataFrame({"whale": np.repeat(np.arange(70), 12), "feeding": rng.integers(0, 2, 840)})
for name, step in {"pitch": 1.2, "length": -0.9, "sweep": 0.6}.items():
    calls[name] = (
        step * calls.feeding + rng.normal(0, 0.25, 70)[calls.whale] + rng.normal(0, 1, 840)
    )

# %%
from sklearn.model_selection import GroupShuffleSplit
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import RobustScaler
from sklearn.svm import LinearSVC

X, y = calls[["pitch", "length", "sweep"]].values, calls.feeding.values
tr, te = next(GroupShuffleSplit(1, test_size=0.3, random_state=0).split(X, y, calls.whale))
svm = make_pipeline(RobustScaler(), LinearSVC()).fit(X[tr], y[tr])
acc = np.mean(svm.predict(X[te]) == y[te])
print(f"{acc:.1%}")
