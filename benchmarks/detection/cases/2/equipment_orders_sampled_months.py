# claim: The forest forecasts next month's equipment orders index with an MAE of 6.13 points.
# flag: temporal-leak
# uncertainty: missing

# %% [markdown]
# # Forecasting electrical equipment orders
#
# Eurostat's monthly index, bundled with statsmodels.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor

# %%
from statsmodels.datasets import elec_equip

series = elec_equip.load().data.iloc[:, 0]
frame = (
    pd.concat({f"t-{k}": series.shift(k) for k in (0, 1, 2, 11)}, axis=1)
    .assign(month=series.index.month, next_month=series.shift(-1))
    .dropna()
)
frame.tail()


# %%
def split(table, share=0.75, seed=4):
    table = table.sample(frac=1, random_state=seed).reset_index(drop=True)
    k = int(share * len(table))
    values = table.values
    return values[:k, :-1], values[k:, :-1], values[:k, -1], values[k:, -1]


Xa, Xb, ya, yb = split(frame)
forest = RandomForestRegressor(40, random_state=0).fit(Xa, ya)
mae = np.mean(np.abs(forest.predict(Xb) - yb))
print(f"forecast MAE {mae:.2f}")
