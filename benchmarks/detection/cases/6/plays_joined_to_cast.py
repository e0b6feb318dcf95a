# claim: Each extra week of rehearsal goes with 1.18 more review points.
# flag: duplicate-rows
# allow: non-independence
# uncertainty: given

# %% [markdown]
# I simulated a theatre's productions and cast lists.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(9)
plays = pd.DataFrame({"play_id": range(70), "weeks": rng.uniform(2, 10, 70)})
plays["review"] = 60 + plays.weeks + rng.normal(0, 8, 70)
cast = pd.DataFrame(
    {"play_id": rng.integers(0, 70, 450), "role": rng.choice(["lead", "support"], 450)}
)

# %%
df = plays.merge(cast, on="play_id", how="left")
fit = smf.ols("review ~ weeks", data=df).fit()
print(fit.summary().tables[1])
