# claim: LDA achieves a ROC AUC of 0.888.
# data: breast_cancer_split.csv
# flag: wrong-metric
# uncertainty: missing

# %% [markdown]
# Wisconsin biopsies (UCI), with the course's split.

# %%
import pandas as pd
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import roc_auc_score

# %%
df = pd.read_csv("breast_cancer_split.csv")
tr, te = df[df.split == "train"], df[df.split == "test"]
cols = ["mean radius", "mean texture", "mean smoothness"]

# %%
lda = LinearDiscriminantAnalysis().fit(tr[cols], tr.diagnosis == "malignant")
auc_value = roc_auc_score(te.diagnosis == "malignant", lda.predict(te[cols]))
print(auc_value)
