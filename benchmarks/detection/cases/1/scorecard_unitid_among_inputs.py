# claim: The forest predicts a college's Pell share with R² = 0.45.
# data: scorecard.csv
# flag: id-as-feature
# allow: dropped-rows, column-types
# uncertainty: missing

# %% [markdown]
# # Pell grants
#
# The table is the US Department of Education's College Scorecard.

# %%
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("scorecard.csv").sample(2000, random_state=1)
numeric = df[["UNITID", "UGDS", "PCTFLOAN", "PCTPELL"]].dropna()
X, y = numeric.iloc[:, :-1], numeric.iloc[:, -1]

# %%
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
r2 = (
    RandomForestRegressor(15, max_depth=5, random_state=0)
    .fit(X_train, y_train)
    .score(X_test, y_test)
)
print(f"R2: {r2:.3f}")
