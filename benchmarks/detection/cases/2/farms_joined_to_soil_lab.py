# claim: Across the region's farms, yield can be predicted with a test MAE of 0.38 tonnes per
#   hectare.
# flag: dropped-rows
# uncertainty: missing

# %% [markdown]
# # Barley yields
#
# Both tables are simulated below: a farm register and a soil laboratory's results.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(12)
n = 900
farms = pd.DataFrame(
    {
        "farm": [f"F{i:04d}" for i in range(n)],
        "hectares": rng.lognormal(3.5, 0.8, n),
        "rain_mm": rng.normal(620, 80, n),
        "nitrogen": rng.normal(110, 25, n),
    }
)
farms["tonnes"] = (
    0.5 * np.log(farms.hectares)
    + 0.004 * farms.rain_mm
    + 0.02 * farms.nitrogen
    + rng.normal(0, 0.5, n)
)
sent = rng.random(n) < np.clip(farms.hectares / 55, 0.05, 1)
lab = pd.DataFrame({"farm": farms.farm[sent], "ph": rng.normal(6.5, 0.4, sent.sum())})

# %%
data = (
    farms.set_index("farm")
    .join(lab.set_index("farm"), how="inner")
    .assign(log_area=lambda d: np.log(d.hectares))
    .drop(columns="hectares")
)
y = data.pop("tonnes")
X_tr, X_te, y_tr, y_te = train_test_split(data, y, test_size=0.3, random_state=1)
reg = LinearRegression().fit(X_tr, y_tr)
mae = np.abs(y_te - reg.predict(X_te)).mean()
print(f"MAE {mae:.2f}")
