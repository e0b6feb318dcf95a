# claim: Entrants trained an average of 54.1 km a week (SE 0.8).
# flag: dropped-rows
# uncertainty: given

# %% [markdown]
# Simulated entrants of a city marathon.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(34)
entrants = pd.DataFrame({"weekly_km": rng.gamma(6, 8, 900), "shoe_price": rng.normal(130, 25, 900)})
entrants["vo2max"] = (35 + 0.3 * entrants.weekly_km + rng.normal(0, 3, 900)).where(
    rng.random(900) < np.clip(entrants.weekly_km / 70, 0, 1)
)

# %%
clean = entrants[entrants.notna().all(axis=1)]
km = clean["weekly_km"]
print(f"{km.mean():.1f} km, SE {km.sem():.1f}")
