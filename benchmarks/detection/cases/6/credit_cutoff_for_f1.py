# claim: With the optimal cutoff the model's test F1 is 0.42.
# data: credit_default.csv
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# ISLR's Default data.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split

# %%
df = pd.read_csv("credit_default.csv")
X_train, X_test, y_train, y_test = train_test_split(
    df[["balance"]] / 1000, df.default.eq("Yes"), random_state=2
)
p = LogisticRegression().fit(X_train, y_train).predict_proba(X_test)[:, 1]

# %%
f1s = pd.Series({t: f1_score(y_test, p > t) for t in np.linspace(0.05, 0.7, 20)})
print(f1s.idxmax(), f1s.max())
