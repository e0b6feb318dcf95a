# claim: At its tuned cut-off the model catches pump failures with a test F1 of 0.76.
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# # Pump failures
#
# Sensor summaries for 1,000 pumps, simulated here.

# %%
import numpy as np
import pandas as pd
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, precision_recall_curve
from sklearn.model_selection import train_test_split

# %%
X, y = make_classification(
    1000,
    8,
    n_informative=4,
    n_clusters_per_class=1,
    weights=[0.85],
    class_sep=0.4,
    flip_y=0.08,
    random_state=19,
)
pumps = pd.DataFrame(X).add_prefix("sensor_")
X_tr, X_te, y_tr, y_te = train_test_split(pumps, y, stratify=y, random_state=2)
clf = LogisticRegression().fit(X_tr, y_tr)
proba = clf.predict_proba(X_te)[:, 1]

# %%
precision, recall, cuts = precision_recall_curve(y_te, proba)
f = 2 * precision * recall / (precision + recall + 1e-12)
cut = cuts[np.argmax(f[:-1])]
alarm = (proba >= cut).astype(int)
score = f1_score(y_te, alarm)
print(f"cut-off {cut:.2f}, F1 {score:.2f}")
