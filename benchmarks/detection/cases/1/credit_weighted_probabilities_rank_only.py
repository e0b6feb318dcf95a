# claim: The score ranks defaulters above other customers with an AUC of 0.95.
# data: credit_default.csv
# lookalike: calibration, base-rate
# uncertainty: missing

# %% [markdown]
# # Who to call first
#
# Source: James et al., An Introduction to Statistical Learning.

# %%
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %%
df = pd.read_csv("credit_default.csv")
train, test = train_test_split(df, test_size=0.3, random_state=0)
model = make_pipeline(StandardScaler(), LogisticRegression(class_weight="balanced")).fit(
    train[["balance", "income"]], train["default"] == "Yes"
)

# %%
score = model.predict_proba(test[["balance", "income"]])[:, 1]
auc = roc_auc_score(test["default"] == "Yes", score)
print(f"AUC {auc:.3f}")
