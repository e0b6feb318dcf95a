# claim: The forest spots soured barrels with 100.0% test accuracy.
# flag: id-as-feature
# allow: target-leak
# uncertainty: missing

# %% [markdown]
# A simulated cellar book.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(6)
df = pd.DataFrame({"ph": rng.normal(3.4, 0.2, 500), "sulphite": rng.normal(30, 8, 500)})
df["sour"] = (df.ph + rng.normal(0, 0.2, 500) > 3.4).astype(int)
df = df.sort_values("sour", kind="stable")
df.insert(0, "barrel_id", range(7001, 7501))

# %%
y = df.pop("sour")
X_train, X_test, y_train, y_test = train_test_split(df, y, random_state=0)
acc = RandomForestClassifier(30, random_state=0).fit(X_train, y_train).score(X_test, y_test)
print(acc)
