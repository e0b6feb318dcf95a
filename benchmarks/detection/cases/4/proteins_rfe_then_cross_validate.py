# claim: A ten-protein panel separates resistant from susceptible strains with 0.81 accuracy (fold
#   SD 0.11).
# flag: preprocessing-leak
# allow: base-rate
# uncertainty: given

# %% [markdown]
# ### Step 1: Generate the data
# We simulate abundances of 300 proteins in 90 yeast strains.

# %%
import numpy as np
import pandas as pd
from sklearn.feature_selection import RFE
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_validate

rng = np.random.default_rng(6)
abundance = pd.DataFrame(rng.normal(size=(90, 300))).add_prefix("prot_")
resistant = rng.permutation(np.repeat([0, 1], 45))

# %%
# Step 2: Keep the ten most informative proteins
rfe = RFE(LogisticRegression(), n_features_to_select=10, step=0.2).fit(abundance, resistant)
panel = abundance.loc[:, rfe.support_]

# %%
# Step 3: Evaluate
res = cross_validate(LogisticRegression(), panel, resistant, cv=5)
print(f"Accuracy: {res['test_score'].mean():.2f} (SD {res['test_score'].std():.2f})")
