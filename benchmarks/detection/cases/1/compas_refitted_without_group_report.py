# claim: Prior record and age predict reoffending with 66% accuracy.
# data: compas.csv
# flag: subgroup-gap
# uncertainty: missing

# %% [markdown]
# # Recidivism
#
# ProPublica obtained these records from Broward County.

# %%
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("compas.csv")
X = pd.get_dummies(df[["priors_count", "age_cat", "c_charge_degree"]], drop_first=True)
X_train, X_test, y_train, y_test = train_test_split(
    X, df.two_year_recid, test_size=0.3, random_state=0
)

# %%
acc = LogisticRegression().fit(X_train, y_train).score(X_test, y_test)
print(f"Accuracy: {acc:.3f}")
