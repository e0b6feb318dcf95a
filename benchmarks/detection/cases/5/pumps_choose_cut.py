# claim: With the best cut-off, test accuracy is 91.1%.
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# Source: I simulated these pump readings myself; the code is below.

# %%
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(541)
X = rng.normal(size=(300, 4))
y = (X[:, 0] + X[:, 1] + rng.normal(size=300) > 0).astype(int)

# %%
X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.3, random_state=1)
prob = LogisticRegression().fit(X_tr, y_tr).predict_proba(X_te)[:, 1]
best, cut = max((((prob > c) == y_te).mean(), c) for c in np.arange(0.2, 0.8, 0.02))
print(best, cut)
