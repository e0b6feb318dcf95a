# claim: At a pond left out of training, call features identify the frog species with 0.79
#   accuracy (SD 0.08).
# lookalike: group-leak
# uncertainty: given

# %% [markdown]
# Simulated recordings from ten ponds.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import LeaveOneGroupOut, cross_val_score
from sklearn.naive_bayes import GaussianNB

rng = np.random.default_rng(63)
pond = np.repeat(np.arange(10), 40)
species = rng.integers(0, 2, 400)
calls = pd.DataFrame(
    {
        "pond": pond,
        "pitch": 1.8 * species + rng.normal(0, 0.3, 10)[pond] + rng.normal(size=400),
        "pulses": rng.normal(species, 1),
    }
)

# %%
s = cross_val_score(
    GaussianNB(), calls[["pitch", "pulses"]], species, groups=calls.pond, cv=LeaveOneGroupOut()
)
print(f"{s.mean():.2f}, SD {s.std():.2f}")
