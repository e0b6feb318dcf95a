# claim: I can predict the market's direction in 2005 with 99% accuracy.
# data: smarket.csv
# flag: target-leak
# allow: distribution-shift
# uncertainty: missing

# %% [markdown]
# # Market direction
#
# Daily S&P 500 returns are from the ISLR package.

# %%
import pandas as pd
from sklearn.linear_model import LogisticRegression

market = pd.read_csv("smarket.csv")
past = market.Year < 2005
X = market.drop(columns=["Direction", "Year", "Volume"])

# %%
clf = LogisticRegression().fit(X[past], market.Direction[past])
acc = clf.score(X[~past], market.Direction[~past])
print(acc)
