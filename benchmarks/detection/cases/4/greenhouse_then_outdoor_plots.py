# claim: My tree predicts tomato yield for any plant with an RMSE of 0.83 kg.
# flag: distribution-shift
# allow: base-rate
# uncertainty: missing

# %% [markdown]
# Both sets of plants are simulated by the function below.

# %%
import numpy as np
import pandas as pd
from sklearn.metrics import mean_squared_error
from sklearn.tree import DecisionTreeRegressor

rng = np.random.default_rng(24)


def grow(n, warmth, damp):
    d = pd.DataFrame(
        {
            "temp": rng.normal(warmth, 2, n),
            "humidity": rng.normal(damp, 6, n),
            "feed": rng.uniform(0, 10, n),
        }
    )
    d["kg"] = 0.15 * d.temp + 0.01 * d.humidity + 0.35 * d.feed + rng.normal(0, 0.3, n)
    return d


first, second = grow(400, 26, 75), grow(150, 19, 55)

# %%
tree = DecisionTreeRegressor(max_depth=5, random_state=0).fit(first.iloc[:, :3], first.kg)
rmse = mean_squared_error(second.kg, tree.predict(second.iloc[:, :3])) ** 0.5
print(f"rmse={rmse:.2f}")
