# claim: Frames from insulated hives differ by 0.31 kg.
# flag: non-independence
# uncertainty: given

# %% [markdown]
# Simulated apiary: twenty frames weighed in each hive.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

# %%
rng = np.random.default_rng(47)
hive = np.repeat(np.arange(14), 20)
df = pd.DataFrame({"hive_id": hive, "insulated": hive % 2})
df["kg"] = 2.5 + 0.2 * df.insulated + rng.normal(0, 0.4, 14)[hive] + rng.normal(0, 0.15, 280)

# %%
fit = sm.OLS(df.kg, sm.add_constant(df[["insulated"]])).fit()
print(fit.summary().tables[1])
