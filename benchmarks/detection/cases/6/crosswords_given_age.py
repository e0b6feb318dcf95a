# claim: Once age is accounted for, the crossword slope is -0.60; we cannot conclude that crosswords raise blood pressure.
# lookalike: confounding, causal-language
# uncertainty: given

# %% [markdown]
# Simulated health survey.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(90)
df = pd.DataFrame({"age": rng.integers(20, 85, 500)})
df["crosswords"] = df.age / 10 + rng.normal(0, 1, 500)
df["systolic"] = 100 + 0.5 * df.age + rng.normal(0, 7, 500)
print(df.corr())

# %%
fit = smf.ols("systolic ~ crosswords + age", df).fit()
print(fit.summary().tables[1])
