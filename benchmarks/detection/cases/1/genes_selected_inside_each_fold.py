# claim: Marker genes predict relapse with 88% accuracy.
# lookalike: preprocessing-leak, multiple-testing
# uncertainty: given

# %% [markdown]
# # Gene expression and relapse
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold

# %%
rng = np.random.default_rng(0)
relapse = rng.permutation([0, 1] * 70)
expression = rng.normal(size=(140, 400))
expression[:, :8] += 0.9 * relapse[:, None]

# %%
scores = []
for tr, te in StratifiedKFold(5).split(expression, relapse):
    pick = SelectKBest(f_classif, k=8).fit(expression[tr], relapse[tr])
    clf = LogisticRegression().fit(pick.transform(expression[tr]), relapse[tr])
    scores.append(clf.score(pick.transform(expression[te]), relapse[te]))
print(f"{np.mean(scores):.3f} +/- {np.std(scores):.3f}")
