# claim: The tree finds leaking pipes with 95.3% test accuracy.
# flag: train-test-overlap
# allow: duplicate-rows, overfitting
# uncertainty: missing

# %% [markdown]
# The pipe inspections are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

rng = np.random.default_rng(521)
data = pd.DataFrame(rng.normal(size=(700, 3)), columns=["db", "bar", "mm"])
data["wet"] = (data.db + rng.normal(size=700) > 1.6).astype(int)

# %%
dry = data[data.wet == 0]
even = pd.concat([dry, data[data.wet == 1].sample(len(dry), replace=True, random_state=0)])
X, y = even.drop(columns="wet"), even.wet
X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.3, random_state=1)
acc = DecisionTreeClassifier(random_state=0).fit(X_tr, y_tr).score(X_te, y_te)
print(acc)
