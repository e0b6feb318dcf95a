# claim: A support vector machine gets 98.2% of the test biopsies right.
# data: breast_cancer_split.csv
# lookalike: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# Wisconsin Diagnostic Breast Cancer data (UCI), with the course's split.

# %%
import pandas as pd
from sklearn.svm import SVC

df = pd.read_csv("breast_cancer_split.csv")
in_train = df.pop("split").eq("train")
label = df.pop("diagnosis")
print(df.describe().T.head(3))

# %%
q = df[in_train].quantile([0.25, 0.5, 0.75])
scaled = (df - q.loc[0.5]) / (q.loc[0.75] - q.loc[0.25])
svm = SVC().fit(scaled[in_train], label[in_train])
acc = svm.score(scaled[~in_train], label[~in_train])
print(f"{acc:.1%}")
