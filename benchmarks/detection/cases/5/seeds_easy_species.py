# claim: Length and width separate the two species: accuracy 96.0% ± 0.8%.
# lookalike: target-leak
# uncertainty: given

# %% [markdown]
# Source: I simulated these seed measurements myself; the code is below.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(535)
y = rng.integers(0, 2, 300)
X = pd.DataFrame({"ln": rng.normal(5 + 1.4 * y, 0.5), "wd": rng.normal(3 + 0.8 * y, 0.3)})

# %%
s = cross_val_score(LogisticRegression(), X, y, cv=5)
print(f"accuracy {s.mean():.3f} +/- {s.std():.3f}")
