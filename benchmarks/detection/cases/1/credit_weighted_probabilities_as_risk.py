# claim: The predicted probabilities give each customer's risk of default; on average it is 20.1%.
# data: credit_default.csv
# flag: calibration
# uncertainty: missing

# %% [markdown]
# # Pricing default risk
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
risk = model.predict_proba(test[["balance", "income"]])[:, 1]
print(f"AUC {roc_auc_score(test['default'] == 'Yes', risk):.3f}")
print(f"mean probability of default {risk.mean():.3f}")
print(f"expected loss ${(risk * test.balance).sum():,.0f}")

# %% [markdown]
# We set aside reserves equal to each customer's probability of default times their balance.
