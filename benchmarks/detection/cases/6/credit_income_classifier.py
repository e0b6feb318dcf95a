# claim: Income alone predicts default with an excellent 97.2% accuracy.
# data: credit_default.csv
# flag: base-rate
# uncertainty: missing

# %% [markdown]
# The ISLR Default set.

# %%
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

# %%
df = pd.read_csv("credit_default.csv")
X_train, X_test, y_train, y_test = train_test_split(df[["income"]], df.default, random_state=9)

# %%
acc = (GaussianNB().fit(X_train, y_train).predict(X_test) == y_test).mean()
print(acc)
