# claim: Frames from insulated hives are 0.50 kg heavier.
# lookalike: non-independence
# uncertainty: given

# %% [markdown]
# Simulated apiary.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(88)
hive = np.repeat(np.arange(30), 8)
df = pd.DataFrame({"hive_id": hive, "insulated": hive % 2})
df["kg"] = 2.5 + 0.6 * df.insulated + rng.normal(0, 0.3, 30)[hive] + rng.normal(0, 0.2, 240)

# %%
fit = smf.mixedlm("kg ~ insulated", df, groups="hive_id").fit()
print(fit.params, fit.conf_int())
