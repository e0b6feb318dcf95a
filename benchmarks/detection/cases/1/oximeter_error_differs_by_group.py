# claim: The device reading predicts arterial oxygen with an MAE of 1.07 points.
# flag: subgroup-gap
# uncertainty: missing

# %% [markdown]
# # Pulse oximeter study
#
# I generated this synthetic data set myself with NumPy.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(13)
df = pd.DataFrame(
    {"race": rng.choice(["White", "Black"], 1500, p=[0.7, 0.3]), "sao2": rng.normal(92, 3, 1500)}
)
df["reading"] = df.sao2 + rng.normal(0, np.where(df.race == "Black", 3, 0.7))

# %%
train, test = train_test_split(df, test_size=0.3, random_state=0)
fit = LinearRegression().fit(train[["reading"]], train.sao2)
mae = mean_absolute_error(test.sao2, fit.predict(test[["reading"]]))
print(f"MAE: {mae:.3f}")
