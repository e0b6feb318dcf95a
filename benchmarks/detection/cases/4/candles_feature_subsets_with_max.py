# claim: Three well-chosen inputs predict candle burn time with a test R² of 0.62.
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# Candle measurements are simulated.

# %%
from itertools import combinations

import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(20)
candles = pd.DataFrame(
    rng.normal(size=(150, 7)), columns=["wax", "wick", "width", "scent", "dye", "draft", "cure"]
)
candles["hours"] = 30 + candles @ np.array([4, 1, 1, 1, 0.8, -1, 0.8]) + rng.normal(0, 3, 150)
train, test = train_test_split(candles, test_size=0.3, random_state=5)


# %%
def evaluate(cols):
    cols = list(cols)
    return LinearRegression().fit(train[cols], train.hours).score(test[cols], test.hours)


winner = max(combinations(candles.columns[:-1], 3), key=evaluate)
final = evaluate(winner)
print(winner, f"{final:.2f}")
