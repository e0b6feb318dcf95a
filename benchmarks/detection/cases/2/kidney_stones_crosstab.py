# claim: Keyhole surgery has a higher success rate than open surgery, 78.2% against 66.5%.
# flag: confounding
# uncertainty: missing

# %% [markdown]
# # Two operations
#
# Observational hospital records, simulated below.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(51)
n = 3000
stone = rng.choice(["small", "large"], n)
keyhole = rng.random(n) < np.where(stone == "small", 0.82, 0.2)
chance = np.where(stone == "small", 0.93, 0.62) - 0.07 * keyhole
records = pd.DataFrame(
    {
        "stone_size": stone,
        "procedure": np.where(keyhole, "keyhole", "open"),
        "success": (rng.random(n) < chance).astype(int),
    }
)

# %%
table = pd.crosstab(records.procedure, records.success)
rates = table[1] / table.sum(axis=1)
test = stats.chi2_contingency(table.values)
print(rates.map("{:.1%}".format).to_dict(), f"p = {test.pvalue:.2g}")
