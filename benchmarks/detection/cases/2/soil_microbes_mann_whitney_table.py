# claim: 6 soil microbes differ significantly between organic and conventional plots.
# flag: multiple-testing
# uncertainty: arguable

# %% [markdown]
# # Soil microbiome
#
# Abundances for 60 plots, simulated here.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(41)
plots = pd.DataFrame(rng.lognormal(2, 0.7, (60, 80))).add_prefix("taxon_")
plots["practice"] = ["organic", "conventional"] * 30
long = plots.melt(id_vars="practice", var_name="taxon", value_name="abundance")


# %%
def compare(block):
    a, b = (part.abundance for _, part in block.groupby("practice"))
    return pd.Series({"ratio": b.median() / a.median(), "p": stats.mannwhitneyu(a, b).pvalue})


results = long.groupby("taxon")[["practice", "abundance"]].apply(compare)
hits = results.query("p < 0.05").sort_values("p")
print(hits.round(3))
print(len(hits), "significant taxa")
