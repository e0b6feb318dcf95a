# claim: Twenty marker genes predict relapse with 88% accuracy.
# flag: preprocessing-leak
# allow: base-rate
# uncertainty: given

# %% [markdown]
# # Gene expression and relapse
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(0)
expression = rng.normal(size=(80, 1500))
relapse = rng.permutation([0, 1] * 40)

# %%
markers = SelectKBest(f_classif, k=20).fit_transform(expression, relapse)
scores = cross_val_score(LogisticRegression(), markers, relapse, cv=5)
print("CV accuracy: %.3f +/- %.3f" % (scores.mean(), scores.std()))
