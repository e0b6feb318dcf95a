# claim: The model predicts churn with 85% accuracy.
# data: telco_churn.csv
# flag: train-test-overlap
# allow: subgroup-gap, duplicate-rows, overfitting
# uncertainty: missing

# %% [markdown]
# # Who leaves?
#
# I downloaded the churn data from IBM's Watson Analytics samples.

# %%
import pandas as pd
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.model_selection import train_test_split

# %%
df = pd.read_csv("telco_churn.csv").sample(2000, random_state=0)
stay, leave = df[df.churn == "No"], df[df.churn == "Yes"]
balanced = pd.concat([stay, leave.sample(len(stay), replace=True, random_state=0)]).reset_index(
    drop=True
)

# %%
X = pd.get_dummies(balanced[["tenure", "monthly_charges", "contract", "internet_service"]]).values
y = (balanced.churn == "Yes").values
Xtr, Xte, ytr, yte = train_test_split(X, y, random_state=7)
clf = ExtraTreesClassifier(n_estimators=15, random_state=0).fit(Xtr, ytr)
acc = (clf.predict(Xte) == yte).mean()
print(round(acc, 3))
