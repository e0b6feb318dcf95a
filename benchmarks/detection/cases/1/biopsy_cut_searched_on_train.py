# claim: A single measurement classifies the test biopsies with 91.8% accuracy.
# data: breast_cancer_split.csv
# lookalike: test-set-reuse, train-test-overlap
# uncertainty: missing

# %% [markdown]
# # One-feature rule
#
# The data are the Wisconsin diagnostic biopsies from the UCI Machine Learning Repository.

# %%
import numpy as np
import pandas as pd

df = pd.read_csv("breast_cancer_split.csv")
train, test = df[df["split"] == "train"], df[df["split"] == "test"]


def accuracy(rows, col, cut):
    return ((rows[col] > cut) == (rows["diagnosis"] == "malignant")).mean()


# %%
options = [
    (col, cut)
    for col in df.columns[20:30]
    for cut in train[col].quantile(np.linspace(0.4, 0.8, 12))
]
col, cut = max(options, key=lambda o: accuracy(train, *o))
acc = accuracy(test, col, cut)
print(f"{col} > {cut:.3f}: test accuracy {acc:.3f}")
