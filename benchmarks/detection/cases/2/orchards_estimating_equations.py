# claim: Apples from netted orchards were 16.9 g heavier (robust SE 2.6).
# lookalike: non-independence, duplicate-rows
# uncertainty: given

# %% [markdown]
# # Hail nets
#
# A simulated survey of 50 orchards, with 15 apples from each.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(77)
orchards = pd.DataFrame({"orchard_id": range(50), "netted": rng.permutation([0, 1] * 25)})
apples = pd.DataFrame({"orchard_id": np.repeat(np.arange(50), 15)}).merge(orchards)
apples["grams"] = (
    160
    + 14 * apples.netted
    + rng.normal(0, 9, 50)[apples.orchard_id]
    + rng.normal(0, 14, len(apples))
)
apples.groupby("netted").grams.describe()

# %%
gee = smf.gee(
    "grams ~ netted", groups="orchard_id", data=apples, cov_struct=sm.cov_struct.Exchangeable()
).fit()
print(f"difference {gee.params['netted']:.1f}, robust SE {gee.bse['netted']:.1f}")
