# claim: Prior counts and charge degree predict reoffending with 64.4% accuracy.
# data: compas.csv
# flag: subgroup-gap
# uncertainty: missing

# %% [markdown]
# ProPublica's COMPAS data.

# %%
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

# %%
df = pd.read_csv("compas.csv")
df["felony"] = df.c_charge_degree == "F"
train, test = train_test_split(df, test_size=0.4, random_state=6)

# %%
clf = LogisticRegression().fit(train[["priors_count", "felony"]], train.two_year_recid)
acc = clf.score(test[["priors_count", "felony"]], test.two_year_recid)
print(acc)
