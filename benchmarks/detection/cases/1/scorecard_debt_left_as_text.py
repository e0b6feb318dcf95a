# claim: Debt and loan share predict the Pell share with R² = 0.39.
# data: scorecard.csv
# flag: column-types
# allow: dropped-rows, base-rate, overfitting
# uncertainty: missing

# %% [markdown]
# # Pell grants
#
# Source: College Scorecard, US Department of Education.

# %%
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

df = (
    pd.read_csv("scorecard.csv").dropna(subset=["PCTPELL", "PCTFLOAN"]).sample(2500, random_state=0)
)
X = df[["PCTFLOAN", "GRAD_DEBT_MDN_SUPP"]].copy()
for c in X.select_dtypes(exclude="number"):
    X[c] = X[c].astype("category").cat.codes

# %%
X_train, X_test, y_train, y_test = train_test_split(X, df.PCTPELL, random_state=0)
r2 = DecisionTreeRegressor(max_depth=4, random_state=0).fit(X_train, y_train).score(X_test, y_test)
print(r2)
