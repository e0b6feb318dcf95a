# claim: Ridge gets a cross-validated R² of 0.48.
# flag: id-as-feature
# allow: subgroup-gap
# uncertainty: given

# %% [markdown]
# The diabetes study of Efron et al., bundled with scikit-learn.

# %%
import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score

# %%
df = load_diabetes(as_frame=True).frame
df["patient_no"] = np.arange(1, len(df) + 1)
features = [c for c in df if c != "target"]

# %%
s = cross_val_score(Ridge(alpha=0.05), df[features], df.target, cv=5)
print(f"{s.mean():.2f} +/- {s.std():.2f}")
