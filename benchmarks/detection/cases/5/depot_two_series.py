# claim: Orders are significantly correlated with the diesel price (p = 3.2e-63).
# flag: non-independence
# allow: confounding, test-assumptions
# uncertainty: arguable

# %% [markdown]
# Source: I simulated these daily depot records myself; the code is below.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(571)
n = 500
raw = pd.DataFrame(
    {
        "day": pd.date_range("2022-03-01", periods=n).strftime("%Y-%m-%d"),
        "tmp": rng.normal(15, 5, n).round(1),
        "promo": rng.integers(0, 2, n),
        "log": rng.choice(["late van", None], n),
    }
)
raw["qty"] = (
    300 + np.cumsum(rng.normal(0, 3, n)) + 2 * raw.tmp + 20 * raw.promo + rng.normal(0, 4, n)
).round(1)
raw["dsl"] = (150 + rng.normal(size=n).cumsum()).round(1)
raw.to_csv("depot.csv", index=False)

# %%
df = pd.read_csv("depot.csv")
df.describe()

# %%
r, p = stats.pearsonr(df.dsl, df.qty)
print(r, p)
