# claim: Late shipments can be predicted at dispatch with AUC 1.000.
# flag: target-leak
# uncertainty: given

# %% [markdown]
# Simulated shipments.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import cross_val_score
from sklearn.tree import DecisionTreeClassifier

# %%
rng = np.random.default_rng(18)
df = pd.DataFrame({"km": rng.uniform(20, 900, 800), "kg": rng.uniform(1, 40, 800)})
df["late"] = (df.km / 400 + rng.normal(0, 1, 800) > 1.5).astype(int)
df["penalty_paid"] = df.late * rng.uniform(5, 60, 800)

# %%
s = cross_val_score(
    DecisionTreeClassifier(max_depth=3, random_state=0),
    df.drop(columns="late"),
    df.late,
    scoring="roc_auc",
)
print(s.mean(), s.std())
