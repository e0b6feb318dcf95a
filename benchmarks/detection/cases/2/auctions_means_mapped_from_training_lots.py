# claim: Hammer prices are predicted with a test R² of 0.69 on the log scale.
# lookalike: preprocessing-leak, target-leak, group-leak
# uncertainty: missing

# %% [markdown]
# # Auction prices
#
# Lots are simulated below.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(61)
premium = rng.normal(0, 0.6, 18)
kind = rng.integers(0, 18, 1400)
lots = pd.DataFrame(
    {
        "category": [f"cat_{k}" for k in kind],
        "condition": rng.integers(1, 6, 1400),
        "size_cm": rng.gamma(5, 9, 1400),
    }
)
lots["log_price"] = (
    5 + premium[kind] + 0.2 * lots.condition + 0.01 * lots.size_cm + rng.normal(0, 0.5, 1400)
)
lots.groupby("category").log_price.mean().nlargest(3)

# %%
train, test = train_test_split(lots, random_state=5)
means = train.groupby("category").log_price.mean().rename("category_level").reset_index()


def encode(part):
    part = part.merge(means, on="category", how="left").drop(columns="category")
    return part.drop(columns="log_price"), part.log_price


(X_train, y_train), (X_test, y_test) = encode(train), encode(test)
r2 = r2_score(y_test, Ridge().fit(X_train, y_train).predict(X_test))
print(f"test R2 {r2:.2f}")
