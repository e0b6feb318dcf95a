# claim: For our 20 kiosks, the last ten weeks are forecast with R² 0.81.
# lookalike: group-leak, temporal-leak
# uncertainty: missing

# %% [markdown]
# The weekly kiosk sales are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

rng = np.random.default_rng(539)
df = pd.DataFrame(
    {
        "kiosk": np.tile([f"K{k}" for k in range(20)], 40),
        "week": np.repeat(pd.date_range("2023-01-01", periods=40, freq="W"), 20),
        "promo": rng.integers(0, 2, 800),
    }
)
df["sold"] = np.tile(rng.normal(100, 15, 20), 40) + 14 * df.promo + rng.normal(0, 7, 800)

# %%
X = pd.get_dummies(df[["kiosk", "promo"]])
past = df.week < "2023-07-30"
r2 = Ridge().fit(X[past], df.sold[past]).score(X[~past], df.sold[~past])
print(r2)
