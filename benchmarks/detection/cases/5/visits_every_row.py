# claim: Vegetarian patients have lower blood pressure (p < 0.001).
# flag: non-independence
# allow: confounding
# uncertainty: arguable

# %% [markdown]
# Data: synthetic clinic visits, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(570)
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
df.shape

# %%
a, b = (df.loc[df.veg == v, "sbp"] for v in (1, 0))
res = stats.ttest_ind(a, b, equal_var=False)
print(f"difference {a.mean() - b.mean():.2f}, p = {res.pvalue:.3g}")
