# claim: The marker detects the condition with 76% accuracy.
# flag: subgroup-gap
# uncertainty: missing

# %% [markdown]
# The screening records are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(554)
df = pd.DataFrame({"gndr": rng.choice(["F", "M"], 1600), "dx": rng.integers(0, 2, 1600)})
df["trop"] = rng.normal(df.dx * np.where(df.gndr == "M", 3, 0.7), 1)

# %%
tr, te = train_test_split(df, test_size=0.4, random_state=0)
acc = LogisticRegression().fit(tr[["trop"]], tr.dx).score(te[["trop"]], te.dx)
print(acc)
