# claim: At the default cut-off of 0.5, logistic regression classifies 93.6% of the test biopsies
#   correctly.
# data: breast_cancer_split.csv
# lookalike: test-set-reuse, calibration
# uncertainty: missing

# %% [markdown]
# # Biopsies
#
# Wisconsin diagnostic data from the UCI repository, with the course's fixed split.

# %%
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_score, recall_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %%
data = pd.read_csv("breast_cancer_split.csv")
parts = dict(list(data.groupby("split")))
cols = ["mean radius", "mean texture", "mean smoothness", "mean concavity"]
X, y = (
    {k: d[cols] for k, d in parts.items()},
    {k: d.diagnosis.eq("malignant") for k, d in parts.items()},
)
model = make_pipeline(StandardScaler(), LogisticRegression()).fit(X["train"], y["train"])
acc = model.score(X["test"], y["test"])
print(f"accuracy {acc:.1%}")

# %% [markdown]
# For illustration, here is how precision trades against recall. The cut-off stays where it was.

# %%
p = model.predict_proba(X["test"])[:, 1]
for cut in (0.2, 0.35, 0.5, 0.65, 0.8):
    print(
        cut,
        round(precision_score(y["test"], p > cut), 2),
        round(recall_score(y["test"], p > cut), 2),
    )
