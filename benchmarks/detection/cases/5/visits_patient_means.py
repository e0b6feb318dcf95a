# claim: Across patients, weight and blood pressure are correlated (r = 0.72).
# lookalike: non-independence
# uncertainty: missing

# %% [markdown]
# Source: I simulated these clinic visits myself; the code is below.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(574)
unit = np.repeat(np.arange(60), 8)
raw = pd.DataFrame(
    {
        "mrn": [f"M{u + 300}" for u in unit],
        "seen": (
            pd.Timestamp("2023-01-09") + pd.to_timedelta(rng.integers(0, 300, 480), unit="D")
        ).strftime("%d %b %Y"),
        "veg": unit % 2,
        "wt": (rng.normal(78, 12, 60)[unit] + rng.normal(0, 0.3, 480)).round(1),
        "ht": rng.normal(170, 9, 60)[unit].round(1),
        "memo": rng.choice(["fasting", None], 480),
    }
)
raw["sbp"] = (
    75 + 0.7 * raw.wt - 8 * raw.veg + rng.normal(0, 8, 60)[unit] + rng.normal(0, 3, 480)
).round(1)
raw.to_csv("visits.csv", index=False)

# %%
df = pd.read_csv("visits.csv")
df.describe()

# %%
each = df.groupby("mrn")[["wt", "sbp"]].mean()
r, p = stats.pearsonr(each.wt, each.sbp)
print(r, p)
