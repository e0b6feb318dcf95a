# claim: My model predicts default with 97% accuracy.
# data: credit_default.csv
# flag: base-rate
# allow: wrong-metric
# uncertainty: missing

# %% [markdown]
# # Default
#
# The data are the Default set from the ISLR textbook.

# %%
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

# %%
df = pd.read_csv("credit_default.csv")
X_train, X_test, y_train, y_test = train_test_split(
    df[["balance", "income"]], df["default"], random_state=2
)

# %%
acc = (
    DecisionTreeClassifier(max_depth=3, random_state=0).fit(X_train, y_train).score(X_test, y_test)
)
print(f"Accuracy: {acc:.2%}")
