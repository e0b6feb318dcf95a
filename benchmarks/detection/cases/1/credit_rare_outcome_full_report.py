# claim: The model separates defaulters from the rest with an AUC of 0.95.
# data: credit_default.csv
# lookalike: base-rate, wrong-metric
# uncertainty: missing

# %% [markdown]
# # Default
#
# The data are the Default set from the ISLR textbook.

# %%
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import classification_report, roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

df = pd.read_csv("credit_default.csv")
y = (df["default"] == "Yes").astype(int)
X_train, X_test, y_train, y_test = train_test_split(
    df[["balance", "income"]], y, stratify=y, random_state=2
)

# %%
model = make_pipeline(StandardScaler(), LogisticRegression()).fit(X_train, y_train)
print(classification_report(y_test, model.predict(X_test)))
auc = roc_auc_score(y_test, model.predict_proba(X_test)[:, 1])
print(f"AUC {auc:.3f}")
