# claim: Hens on the new feed lay eggs that are 2.3 g heavier (SE 0.25).
# flag: non-independence
# allow: test-assumptions
# uncertainty: given

# %% [markdown]
# Simulated trial: 14 hens randomly assigned to a feed, 40 eggs weighed from each.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

rng = np.random.default_rng(43)
hen = np.repeat(np.arange(14), 40)
eggs = pd.DataFrame({"hen_id": hen, "new_feed": rng.permutation([0, 1] * 7)[hen]})
eggs["grams"] = 58 + 5.5 * eggs.new_feed + rng.normal(0, 3.5, 14)[hen] + rng.normal(0, 1.5, 560)

# %%
fit = smf.ols("grams ~ new_feed", eggs).fit()
print(fit.summary().tables[1])
