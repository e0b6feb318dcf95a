# claim: Five selected descriptors predict enzyme activity with 0.96 accuracy (fold SD 0.02).
# lookalike: preprocessing-leak, test-set-reuse
# uncertainty: given

# %% [markdown]
# ### Data
# Synthetic descriptors, generated with scikit-learn.

# %%
import numpy as np
from sklearn.datasets import make_classification
from sklearn.feature_selection import RFE
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler

X, y = make_classification(
    240, 40, n_informative=4, n_clusters_per_class=1, class_sep=1.3, random_state=54
)
pipe = Pipeline(
    [
        ("scale", StandardScaler()),
        ("select", RFE(LogisticRegression(), n_features_to_select=5, step=0.3)),
        ("clf", LogisticRegression()),
    ]
)

# %%
s = cross_val_score(pipe, X, y, cv=5)
print(f"Accuracy: {s.mean():.2f} (SD {s.std():.2f})")

# %%
pipe.fit(X, y)
print("Descriptors in the deployed model:", np.flatnonzero(pipe["select"].support_))
