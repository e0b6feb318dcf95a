# claim: The SVM gets 96.0% of test biopsies right.
# flag: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Biopsies with an SVM
#
# The data are the Wisconsin diagnostic biopsies from the UCI Machine Learning Repository.

# %%
import numpy as np
from sklearn.datasets import load_breast_cancer
from sklearn.svm import SVC

df = load_breast_cancer(as_frame=True).frame
y = df.pop("target")
df = (df - df.mean()) / df.std()

# %%
order = np.random.RandomState(4).permutation(len(df))
tr, te = order[:420], order[420:]
svm = SVC().fit(df.iloc[tr], y.iloc[tr])
acc = np.mean(svm.predict(df.iloc[te]) == y.iloc[te])
print(acc)
