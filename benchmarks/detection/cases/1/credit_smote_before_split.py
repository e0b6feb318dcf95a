# claim: The forest identifies defaulters with an F1 score of 0.91 on the test set.
# data: credit_default.csv
# flag: train-test-overlap
# allow: distribution-shift
# uncertainty: missing

# %% [markdown]
# # Credit card default
#
# Source: James et al., An Introduction to Statistical Learning.

# %%
import pandas as pd
from imblearn.over_sampling import SMOTE
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split

df = pd.read_csv("credit_default.csv").sample(2500, random_state=1)
X = df[["balance", "income"]]
y = df["default"].map({"No": 0, "Yes": 1})

# %%
X_res, y_res = SMOTE(random_state=42).fit_resample(X, y)
X_train, X_test, y_train, y_test = train_test_split(X_res, y_res, test_size=0.2, random_state=42)

# %%
rf = RandomForestClassifier(n_estimators=15, random_state=42).fit(X_train, y_train)
f1 = f1_score(y_test, rf.predict(X_test))
print(f"F1: {f1:.3f}")
