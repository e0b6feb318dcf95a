# claim: The forecast has MAE 0.64 on the last 150 days, better than repeating yesterday.
# lookalike: target-leak, temporal-leak
# uncertainty: missing

# %% [markdown]
# The river levels are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression

rng = np.random.default_rng(536)
rain, lvl = rng.gamma(2, 2, 600), np.full(600, 10.0)
for t in range(1, 600):
    lvl[t] = 3 + 0.5 * lvl[t - 1] + 0.5 * rain[t - 1] + rng.normal(0, 0.8)
df = pd.DataFrame({"lvl": lvl, "rain": rain}, index=pd.date_range("2021-01-01", periods=600))

# %%
X, y = df.shift().iloc[1:], df.lvl.iloc[1:]
pred = LinearRegression().fit(X[:-150], y[:-150]).predict(X[-150:])
mae = (y[-150:] - pred).abs().mean()
print(mae, (y[-150:] - X.lvl[-150:]).abs().mean())
