# claim: Three flags predict escalation with accuracy 75.2% ± 2.8%.
# lookalike: train-test-overlap, duplicate-rows
# uncertainty: given

# %% [markdown]
# Data: synthetic support tickets, which I generated with NumPy for this assignment.

# %%
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(525)
X = rng.integers(0, 2, (900, 3))
y = rng.binomial(1, 1 / (1 + np.exp(2 - X @ [2.2, 1.2, 0.6])))

# %%
s = cross_val_score(LogisticRegression(), X, y, cv=5)
print(f"accuracy {s.mean():.3f} +/- {s.std():.3f}")
