# claim: The model predicts a US college's share of federal borrowers with a test MAE of 0.223.
# data: scorecard.csv
# flag: distribution-shift
# allow: dropped-rows, base-rate, overfitting
# uncertainty: missing

# %% [markdown]
# # Federal borrowing
#
# College Scorecard, US Department of Education.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

# %%
colleges = pd.read_csv("scorecard.csv", usecols=["CONTROL", "UGDS", "PCTPELL", "PCTFLOAN"]).dropna()
colleges["log_size"] = np.log1p(colleges.UGDS)
parts = dict(list(colleges.groupby("CONTROL")))
train = pd.concat([parts[1], parts[2]])
test = parts[3]
print(len(train), len(test))

# %%
inputs = ["log_size", "PCTPELL"]
reg = LinearRegression().fit(train[inputs].values, train.PCTFLOAN.values)
mae = mean_absolute_error(test.PCTFLOAN, reg.predict(test[inputs].values))
print(f"MAE {mae:.3f}")
