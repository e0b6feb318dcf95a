# claim: Owning a bicycle is associated with supporting the new lane (p < 0.001).
# lookalike: duplicate-rows
# uncertainty: arguable

# %% [markdown]
# The poll answers are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(518)
df = pd.DataFrame({"bike": rng.integers(0, 2, 800), "ward": rng.choice(list("ABC"), 800)})
df["yes"] = rng.binomial(1, 0.35 + 0.25 * df.bike)

# %%
print(stats.chi2_contingency(pd.crosstab(df.bike, df.yes)).pvalue)
