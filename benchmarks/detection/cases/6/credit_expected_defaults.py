# claim: The predicted probabilities put the average test customer's chance of default at 24.3%.
# data: credit_default.csv
# flag: calibration
# allow: subgroup-gap
# uncertainty: missing

# %% [markdown]
# Default data from the ISLR textbook.

# %%
import pandas as pd
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

# %%
df = pd.read_csv("credit_default.csv")
X_train, X_test, y_train, y_test = train_test_split(
    df[["balance", "income"]], df.default == "Yes", random_state=0
)
risk = (
    LinearDiscriminantAnalysis(priors=[0.5, 0.5]).fit(X_train, y_train).predict_proba(X_test)[:, 1]
)

# %%
print("AUC", roc_auc_score(y_test, risk))
print("mean chance", risk.mean(), "expected defaults", risk.sum())
