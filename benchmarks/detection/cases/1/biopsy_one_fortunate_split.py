# claim: Texture and smoothness alone classify biopsies with 90% accuracy.
# data: breast_cancer_split.csv
# flag: seed-sensitivity
# uncertainty: missing

# %% [markdown]
# # Two measurements
#
# The data are the Wisconsin diagnostic biopsies from the UCI Machine Learning Repository.

# %%
import pandas as pd
from sklearn.naive_bayes import GaussianNB

df = pd.read_csv("breast_cancer_split.csv")
test = df.sample(80, random_state=122)
train = df.drop(test.index)
cols = ["mean texture", "mean smoothness"]

# %%
acc = GaussianNB().fit(train[cols], train.diagnosis).score(test[cols], test.diagnosis)
print(acc)
