# claim: Soured barrels are ranked with an AUC of 0.84.
# lookalike: id-as-feature
# uncertainty: given

# %% [markdown]
# A simulated cellar book.

# %%
import numpy as np
import pandas as pd
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import cross_val_score

# %%
rng = np.random.default_rng(93)
df = pd.DataFrame(
    {"barrel_id": range(500), "ph": rng.normal(3.4, 0.2, 500), "litres": rng.normal(225, 5, 500)}
).set_index("barrel_id")
y = df.ph + rng.normal(0, 0.2, 500) > 3.4

# %%
s = cross_val_score(LinearDiscriminantAnalysis(), df, y, scoring="roc_auc")
print(s.mean(), s.std())
