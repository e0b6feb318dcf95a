# claim: The model catches 74% of defaulters (recall on the test set).
# data: credit_default.csv
# flag: wrong-metric
# uncertainty: missing

# %% [markdown]
# # Finding defaulters
#
# Source: James et al., An Introduction to Statistical Learning.

# %%
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import recall_score
from sklearn.model_selection import train_test_split

df = pd.read_csv("credit_default.csv")
X, y = df[["balance"]] / 1000, df["default"].eq("Yes").astype(int)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)

# %%
predictions = LogisticRegression().fit(X_train, y_train).predict(X_test)
recall = recall_score(predictions, y_test)
print(f"Recall: {recall:.3f}")
