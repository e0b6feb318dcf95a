# claim: Sugar content is predicted with a test MAE of 0.50 Brix.
# lookalike: distribution-shift
# uncertainty: missing

# %% [markdown]
# Simulated grapes from two sites.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(99)
df = pd.concat(
    [
        pd.DataFrame({"site": site, "warmth": rng.normal(mu, 1.5, 200)})
        for site, mu in [("valley", 21), ("ridge", 16)]
    ],
    ignore_index=True,
)
df["brix"] = 8 + 0.7 * df.warmth + rng.normal(0, 0.6, 400)

# %%
X_train, X_test, y_train, y_test = train_test_split(
    df[["warmth"]], df.brix, stratify=df.site, random_state=1
)
mae = np.abs(LinearRegression().fit(X_train, y_train).predict(X_test) - y_test).mean()
print(mae)
