# claim: Water intake is a strong and important predictor of test scores (slope 0.44).
# flag: practical-significance
# uncertainty: given

# %% [markdown]
# Simulated pupils.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(42)
df = pd.DataFrame({"litres": rng.normal(2, 0.5, 40000)})
df["score"] = 70 + 0.6 * df.litres + rng.normal(0, 10, 40000)

# %%
fit = smf.ols("score ~ litres", df).fit()
print(fit.summary().tables[1])
