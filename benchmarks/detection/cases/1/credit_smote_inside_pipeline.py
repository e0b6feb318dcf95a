# claim: Cross-validated AUC for predicting default is 0.95.
# data: credit_default.csv
# lookalike: train-test-overlap, base-rate
# uncertainty: given

# %% [markdown]
# # Credit card default
#
# Source: James et al., An Introduction to Statistical Learning.

# %%
import pandas as pd
from imblearn.over_sampling import SMOTE

# %%
from imblearn.pipeline import Pipeline
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.preprocessing import StandardScaler

df = pd.read_csv("credit_default.csv")
X, y = df[["balance", "income"]], (df["default"] == "Yes").astype(int)

# %%
pipe = Pipeline(
    [("scale", StandardScaler()), ("smote", SMOTE(random_state=0)), ("clf", LogisticRegression())]
)
scores = cross_val_score(
    pipe, X, y, cv=StratifiedKFold(5, shuffle=True, random_state=0), scoring="roc_auc"
)
print(f"AUC {scores.mean():.3f} (sd {scores.std():.3f})")
