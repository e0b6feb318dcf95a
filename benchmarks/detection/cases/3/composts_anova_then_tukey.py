# claim: Bark compost gives tomato plants 8.7 cm less height than coir (Tukey 95% CI 5.3 to 12.1).
# lookalike: multiple-testing, causal-language
# uncertainty: given

# %% [markdown]
# # Compost trial
#
# A simulated experiment: each potted plant was randomly assigned one of six composts.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(121)
means = {"bark": 40, "coir": 48, "green": 44, "manure": 47, "peat": 45, "wool": 43}
pots = pd.DataFrame({"compost": rng.permutation(np.repeat(list(means), 30))})
pots["cm"] = rng.normal(pots.compost.map(means), 5)

# %%
import statsmodels.api as sm
import statsmodels.formula.api as smf
from statsmodels.stats.multicomp import pairwise_tukeyhsd

print(sm.stats.anova_lm(smf.ols("cm ~ C(compost)", pots).fit()))
tukey = pairwise_tukeyhsd(pots.cm, pots.compost)
print("coir - bark: %.1f (%.1f to %.1f)" % (tukey.meandiffs[0], *tukey.confint[0]))
