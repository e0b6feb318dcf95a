# claim: Each week of rehearsal goes with 1.71 more review points.
# lookalike: duplicate-rows
# uncertainty: given

# %% [markdown]
# Simulated productions and cast lists.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(92)
plays = pd.DataFrame({"play_id": range(90), "weeks": rng.uniform(2, 10, 90)})
plays["review"] = 60 + 2 * plays.weeks + rng.normal(0, 6, 90)
cast = pd.DataFrame({"play_id": rng.integers(0, 90, 700)})

# %%
df = plays.merge(cast.groupby("play_id").size().rename("actors").reset_index(), how="left")
fit = smf.ols("review ~ weeks + actors", df).fit()
print(fit.summary().tables[1])
