# claim: Clearance is predicted with a mean absolute error of 5.1.
# lookalike: subgroup-gap, wrong-metric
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
rng = np.random.default_rng(95)
df = pd.DataFrame({"sex": rng.integers(0, 2, 900), "weight": rng.normal(75, 12, 900)})
df["clearance"] = 1.2 * df.weight + 8 * df.sex + rng.normal(0, 6, 900)

# %%
X_train, X_test, y_train, y_test = train_test_split(
    df[["weight", "sex"]], df.clearance, random_state=0
)
mae = mean_absolute_error(LinearRegression().fit(X_train, y_train).predict(X_test), y_test)
print(mae)
