# claim: The churn model has a test AUC of 0.84.
# data: telco_churn.csv
# allow: subgroup-gap
# lookalike: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Churn
#
# The customer table is IBM's Telco churn sample.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import LabelEncoder

# %%
df = pd.read_csv("telco_churn.csv")
y = LabelEncoder().fit_transform(df["churn"])
X = pd.get_dummies(
    df[["tenure", "monthly_charges", "contract", "internet_service"]], drop_first=True
)
X["tenure"] = np.log1p(X["tenure"])
X["monthly_charges"] = X["monthly_charges"] / 100

# %%
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=42)
lr = LogisticRegression().fit(X_train, y_train)
auc = roc_auc_score(y_test, lr.predict_proba(X_test)[:, 1])
print(f"ROC AUC: {auc:.3f}")
