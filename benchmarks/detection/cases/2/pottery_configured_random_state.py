# claim: Discriminant analysis assigns sherds to their kiln with 88.6% test accuracy.
# flag: seed-sensitivity
# uncertainty: missing

# %% [markdown]
# # Provenance of pottery
#
# Trace elements of 140 sherds, simulated here.

# %%
import numpy as np
import pandas as pd
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import train_test_split

# %%
CONFIG = {"test_size": 0.25, "random_state": 314}
rng = np.random.default_rng(49)
kiln = np.repeat([0, 1], 70)
sherds = pd.DataFrame(
    rng.normal(size=(140, 4)) + 0.55 * kiln[:, None],
    columns=["iron", "titanium", "rubidium", "zinc"],
)
sherds.groupby(kiln).mean().round(2)


# %%
def train_and_score(X, y, config):
    X_train, X_test, y_train, y_test = train_test_split(X, y, **config)
    return LinearDiscriminantAnalysis().fit(X_train, y_train).score(X_test, y_test)


acc = train_and_score(sherds, kiln, CONFIG)
print(f"accuracy {acc:.1%}")
