# claim: Online permit applications take 3.0 fewer days than paper ones (95% CI 1.8 to 4.2).
# flag: duplicate-rows
# allow: non-independence
# uncertainty: given

# %% [markdown]
# # Permit processing
#
# Simulated exports from a planning office.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(88)
register = pd.DataFrame(
    {
        "permit": [f"P{4000 + i}" for i in range(420)],
        "channel": rng.choice(["online", "paper"], 420),
        "fee": rng.gamma(6, 50, 420).round(2),
    }
)
register["days"] = (rng.normal(30, 7, 420) - 3 * (register.channel == "online")).round(1)
exports = [register.iloc[start : start + 180] for start in (0, 120, 240)]

# %%
permits = pd.concat(exports).reset_index(drop=True)
online = permits.loc[permits.channel == "online", "days"]
paper = permits.loc[permits.channel == "paper", "days"]
test = stats.ttest_ind(online, paper, equal_var=False)
gap, ci = online.mean() - paper.mean(), test.confidence_interval()
print(f"n = {len(permits)}; saving {-gap:.1f} days ({-ci.high:.1f} to {-ci.low:.1f})")
