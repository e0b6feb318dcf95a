# claim: Doing crosswords raises blood pressure (r = 0.72).
# flag: confounding, causal-language
# uncertainty: missing

# %% [markdown]
# Simulated observational health survey.

# %%
import numpy as np
import pandas as pd

# %%
rng = np.random.default_rng(51)
df = pd.DataFrame({"age": rng.integers(20, 85, 500)})
df["crosswords"] = df.age / 10 + rng.normal(0, 1, 500)
df["systolic"] = 100 + 0.5 * df.age + rng.normal(0, 7, 500)

# %%
r = df.crosswords.corr(df.systolic)
print(r)

# %% [markdown]
# Doing crosswords raises blood pressure (r = 0.72).
