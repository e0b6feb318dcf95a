# claim: Predicted prices are off by 28.1 thousand dollars on average (test MAE).
# lookalike: wrong-metric
# uncertainty: missing

# %% [markdown]
# # House prices
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(8)
n = 800
homes = pd.DataFrame(
    {
        "sqft": rng.normal(1700, 400, n).round(),
        "baths": rng.integers(1, 4, n),
        "lot": rng.uniform(0.1, 1.0, n).round(3),
        "commute": rng.uniform(5, 60, n).round(1),
    }
)
homes["price"] = (
    60
    + 0.15 * homes.sqft
    + 18 * homes.baths
    + 50 * homes.lot
    - homes.commute
    + rng.normal(0, 35, n)
).round(1)
X_train, X_test, y_train, y_test = train_test_split(homes.iloc[:, :4], homes.price, random_state=9)

# %%
guess = LinearRegression().fit(X_train, y_train).predict(X_test)
mae = mean_absolute_error(guess, y_test)
print(f"MAE: {mae:.2f}")
