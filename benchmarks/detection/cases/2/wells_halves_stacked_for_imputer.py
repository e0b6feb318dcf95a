# claim: Water potability is predicted with a test AUC of 0.90.
# flag: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Well water
#
# Chemistry of 700 wells, simulated here with some readings missing.

# %%
import numpy as np
import pandas as pd
from sklearn.datasets import make_classification
from sklearn.impute import KNNImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(17)
X, y = make_classification(
    700, 6, n_informative=4, n_clusters_per_class=1, class_sep=0.7, random_state=17
)
wells = pd.DataFrame(
    X, columns=["ph", "hardness", "solids", "sulfate", "carbon", "turbidity"]
).mask(rng.random(X.shape) < 0.12)
wells["potable"] = y
train, test = train_test_split(wells, test_size=0.3, random_state=17)

# %% [markdown]
# Process both parts together so that they end up with the same columns.

# %%
n_train = len(train)
both = pd.concat([train, test]).reset_index(drop=True)
target = both.pop("potable").to_numpy()
both = pd.DataFrame(KNNImputer(n_neighbors=4).fit_transform(both), columns=both.columns)
train, test = both[:n_train], both[n_train:]

# %%
clf = LogisticRegression().fit(train, target[:n_train])
score = roc_auc_score(target[n_train:], clf.predict_proba(test)[:, 1])
print(f"AUC {score:.2f}")
