# claim: Reaction time is 8.7 ms slower with each day of short sleep.
# lookalike: non-independence
# uncertainty: given

# %% [markdown]
# # Sleep restriction
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(10)
df = pd.DataFrame({"subject": np.repeat(np.arange(20), 8), "day": np.tile(np.arange(8), 20)})
df["reaction"] = 250 + rng.normal(0, 30, 20)[df.subject] + 9 * df.day + rng.normal(0, 20, 160)

# %%
fit = smf.mixedlm("reaction ~ day", df, groups=df["subject"]).fit()
print(fit.summary().tables[1])
