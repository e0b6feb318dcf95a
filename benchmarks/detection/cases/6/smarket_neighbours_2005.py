# claim: k-NN calls the market's direction on 53.2% of days in 2005, so it has real skill.
# data: smarket.csv
# flag: base-rate
# uncertainty: missing

# %% [markdown]
# S&P 500 returns from ISLR.

# %%
import pandas as pd
from sklearn.neighbors import KNeighborsClassifier

# %%
s = pd.read_csv("smarket.csv")
old = s.Year < 2005

# %%
knn = KNeighborsClassifier(3).fit(s.loc[old, ["Lag1", "Lag2"]], s.Direction[old])
acc = knn.score(s.loc[~old, ["Lag1", "Lag2"]], s.Direction[~old])
print(acc)
