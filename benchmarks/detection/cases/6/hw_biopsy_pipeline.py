# claim: Cross-validated AUC is 0.995 and recall for malignant tumours is 0.96.
# data: breast_cancer_split.csv
# uncertainty: given

# %% [markdown]
# ## Overview. The Wisconsin Diagnostic Breast Cancer data come from UCI.

# %%
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_validate
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %%
df = pd.read_csv("breast_cancer_split.csv")
X, y = df.select_dtypes("number"), df.diagnosis.map({"benign": 0, "malignant": 1})
print(y.mean())

# %%
cv = cross_validate(
    make_pipeline(StandardScaler(), LogisticRegression()), X, y, scoring=["roc_auc", "recall"]
)
print(pd.DataFrame(cv)[["test_roc_auc", "test_recall"]].agg(["mean", "std"]))

# %% [markdown]
# Cross-validated AUC is 0.995 and recall for malignant tumours is 0.96.
