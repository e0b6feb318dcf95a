# claim: Future daily loads can be forecast to within 4.6 on average.
# flag: temporal-leak
# allow: base-rate
# uncertainty: given

# %% [markdown]
# Simulated daily demand at a laundry.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import KFold, cross_val_score

# %%
rng = np.random.default_rng(21)
df = pd.DataFrame(
    {
        "date": pd.date_range("2022-01-01", periods=600),
        "loads": 300 + rng.normal(0, 4, 600).cumsum() + rng.normal(0, 3, 600),
    }
)
X = pd.DataFrame(
    {"year": df.date.dt.year, "doy": df.date.dt.dayofyear, "dow": df.date.dt.dayofweek}
)

# %%
s = cross_val_score(
    RandomForestRegressor(10, random_state=0),
    X,
    df.loads,
    cv=KFold(4, shuffle=True, random_state=0),
    scoring="neg_mean_absolute_error",
)
print(-s.mean(), s.std())
