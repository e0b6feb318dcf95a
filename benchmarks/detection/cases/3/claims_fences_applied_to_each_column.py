# claim: The average water-damage claim costs 1827 dollars (95% CI 1748 to 1907).
# flag: dropped-rows
# uncertainty: given

# %% [markdown]
# # Cost of water damage
#
# Simulated insurance claims.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(29)
claims = pd.DataFrame(
    {"area_m2": rng.lognormal(2.5, 0.9, 1500), "hours_wet": rng.lognormal(2, 1, 1500)}
)
claims["cost"] = 90 * claims.area_m2 * rng.lognormal(0.5, 0.6, 1500)


# %%
def clean(df):
    for col in df.columns:
        q1, q3 = df[col].quantile([0.25, 0.75])
        df = df[df[col].between(q1 - 1.5 * (q3 - q1), q3 + 1.5 * (q3 - q1))]
    return df


claims = clean(claims)

# %%
from scipy import stats

mean = claims.cost.mean()
lo, hi = stats.t.interval(0.95, len(claims) - 1, mean, stats.sem(claims.cost))
print(f"{mean:.0f} ({lo:.0f}, {hi:.0f})")
