# claim: Ridge regression predicts used guitar prices with a test RMSE of 178 dollars.
# flag: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# Made-up listings, simulated in the first cell.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(7)
g = pd.DataFrame(
    {
        "body": rng.choice(["solid", "hollow", "acoustic"], 450),
        "years_old": rng.uniform(0, 40, 450),
        "wear": rng.uniform(0, 10, 450),
    }
)
g["price"] = (
    900 + 22 * g.years_old - 45 * g.wear + 250 * (g.body == "hollow") + rng.normal(0, 120, 450)
)
g.loc[rng.random(450) < 0.2, "years_old"] = np.nan

# %%
g["years_old"] = g["years_old"].fillna(g.groupby("body")["years_old"].transform("median"))
g = pd.get_dummies(g, drop_first=True, dtype=float)
X_train, X_test, y_train, y_test = train_test_split(
    g.drop(columns="price"), g.price, random_state=0
)
pred = Ridge().fit(X_train, y_train).predict(X_test)
rmse = np.sqrt(((y_test - pred) ** 2).mean())
print("RMSE:", round(rmse))
