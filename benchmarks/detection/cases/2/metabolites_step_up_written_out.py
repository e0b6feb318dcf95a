# claim: 6 of 60 metabolites differ between the two yeast strains at a 5% false discovery rate.
# lookalike: multiple-testing
# uncertainty: arguable

# %% [markdown]
# # Yeast metabolites
#
# Independent cultures of two strains, simulated here.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(74)
strain = np.repeat(["wild", "mutant"], 35)
levels = pd.DataFrame(rng.normal(10, 1, (70, 60))).add_prefix("m")
levels.loc[strain == "mutant", ["m3", "m11", "m17", "m29", "m42", "m55"]] += 1.3

# %%
pvals = {
    name: stats.ttest_ind(col[strain == "wild"], col[strain == "mutant"], equal_var=False).pvalue
    for name, col in levels.items()
}
table = pd.Series(pvals, name="p").sort_values().to_frame()
table["rank"] = np.arange(1, len(table) + 1)
table["q"] = (table.p * len(table) / table["rank"])[::-1].cummin()[::-1]
found = table[table.q < 0.05]
print(f"{len(found)} of {len(table)} pass Benjamini-Hochberg:", list(found.index))
