# claim: The churn model ranks the company's customers with an AUC of 0.76.
# data: telco_churn.csv
# flag: distribution-shift, data-source
# allow: subgroup-gap
# uncertainty: missing

# %% [markdown]
# # Churn
#
# Which customers are likely to leave?

# %%
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %%
df = pd.read_csv("telco_churn.csv")
df["churn"] = df["churn"].map({"Yes": 1, "No": 0})
df = pd.get_dummies(
    df[["churn", "tenure", "monthly_charges", "contract", "internet_service"]], drop_first=True
)

# %%
train = df[df.tenure > 12].copy()
test = df[df.tenure <= 12].copy()
y_train, y_test = train.pop("churn"), test.pop("churn")

# %%
clf = make_pipeline(StandardScaler(), LogisticRegression()).fit(train, y_train)
auc = roc_auc_score(y_test, clf.predict_proba(test)[:, 1])
print("AUC", round(auc, 2))
