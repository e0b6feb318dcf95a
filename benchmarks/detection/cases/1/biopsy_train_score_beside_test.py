# claim: Logistic regression classifies held-out biopsies with 93.6% accuracy.
# data: breast_cancer_split.csv
# lookalike: train-test-overlap, overfitting
# uncertainty: given

# %% [markdown]
# # Biopsies
#
# Source: Wolberg, Street and Mangasarian's breast cancer data (UCI).

# %%
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from statsmodels.stats.proportion import proportion_confint

# %%
df = pd.read_csv("breast_cancer_split.csv")
train, test = df[df.split == "train"], df[df.split == "test"]
features = ["mean radius", "mean texture", "mean smoothness", "mean concavity"]

# %%
model = make_pipeline(StandardScaler(), LogisticRegression()).fit(train[features], train.diagnosis)
print("train accuracy", model.score(train[features], train.diagnosis))
acc = model.score(test[features], test.diagnosis)
print("test accuracy", acc)
print("95% CI", proportion_confint(round(acc * len(test)), len(test), method="wilson"))
