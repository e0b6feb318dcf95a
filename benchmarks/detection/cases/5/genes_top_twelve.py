# claim: Twelve genes predict relapse with 80.0% ± 10.8% accuracy.
# flag: preprocessing-leak
# allow: multiple-testing, base-rate
# uncertainty: given

# %% [markdown]
# The gene expression values are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(527)
df = pd.DataFrame(rng.normal(size=(80, 400))).add_prefix("g")
y = pd.Series(rng.permutation([0, 1] * 40))

# %%
X = df[df.corrwith(y).abs().nlargest(12).index]
s = cross_val_score(LogisticRegression(), X, y, cv=5)
print(f"accuracy {s.mean():.3f} +/- {s.std():.3f}")
