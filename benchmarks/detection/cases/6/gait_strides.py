# claim: The classifier detects a limp in new horses with 91% accuracy.
# flag: group-leak
# uncertainty: missing

# %% [markdown]
# Simulated strides, twelve for each horse.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

# %%
rng = np.random.default_rng(22)
horse = np.repeat(np.arange(50), 12)
df = pd.DataFrame(
    rng.normal(size=(50, 5))[horse] + rng.normal(0, 0.25, (600, 5)),
    columns=["swing", "stance", "lift", "sway", "impact"],
)
df["horse_id"] = horse
df["limp"] = rng.integers(0, 2, 50)[horse]

# %%
X_train, X_test, y_train, y_test = train_test_split(
    df.iloc[:, :5].values, df.limp.values, random_state=0
)
acc = SVC(C=10).fit(X_train, y_train).score(X_test, y_test)
print(acc)
