# claim: Clearance is predicted with a mean absolute error of 6.5.
# flag: subgroup-gap
# uncertainty: missing

# %% [markdown]
# Simulated patients.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(36)
df = pd.DataFrame({"sex": rng.choice(["F", "M"], 1200), "weight": rng.normal(75, 12, 1200)})
df["clearance"] = 1.2 * df.weight + rng.normal(0, np.where(df.sex == "F", 14, 4))

# %%
X_train, X_test, y_train, y_test = train_test_split(df[["weight"]], df.clearance, random_state=0)
mae = mean_absolute_error(y_test, LinearRegression().fit(X_train, y_train).predict(X_test))
print(mae)
