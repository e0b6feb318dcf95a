# claim: Diamond prices are predicted with a test R² of 0.95 on the log scale.
# lookalike: id-as-feature, target-leak, column-types
# uncertainty: missing

# %% [markdown]
# # Diamond prices
#
# A dealer's stock list, simulated here.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(70)
grades = {"Fair": 1, "Good": 2, "Very good": 3, "Ideal": 4}
stock = pd.DataFrame(
    {
        "stock_no": np.arange(90001, 90801),
        "carat": np.sort(rng.lognormal(-0.3, 0.5, 800)),
        "cut": rng.choice(list(grades), 800),
    }
)
stock["price"] = np.exp(
    8 + 1.7 * np.log(stock.carat) + 0.08 * stock.cut.map(grades) + rng.normal(0, 0.2, 800)
)
stock = stock.assign(
    cut=stock.cut.map(grades), carat=np.log(stock.carat), price=np.log(stock.price)
)

# %%
train, test = (part.copy() for part in train_test_split(stock, random_state=9))
train.pop("stock_no")
numbers = test.pop("stock_no")
y_train, y_test = train.pop("price"), test.pop("price")
pred = LinearRegression().fit(train, y_train).predict(test)
sheet = pd.DataFrame({"stock_no": numbers, "estimate": np.exp(pred).round()})
r2 = r2_score(y_test, pred)
print(f"R2 {r2:.2f}")
sheet.head()
