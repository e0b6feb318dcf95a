# claim: Rats from enriched cages have 1.59 times the odds of solving a maze (95% CI 1.07 to
#   2.37).
# lookalike: non-independence, duplicate-rows
# uncertainty: given

# %% [markdown]
# # Maze trials
#
# Simulated: 80 singly housed rats, randomly assigned a cage type, ran ten trials each.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy.special import expit

# %%
rng = np.random.default_rng(125)
runs = pd.DataFrame({"rat": np.repeat(np.arange(80), 10), "trial": np.tile(np.arange(10), 80)})
runs["enriched"] = rng.permutation([0, 1] * 40)[runs.rat]
runs["solved"] = rng.binomial(
    1, expit(-0.5 + 1.1 * runs.enriched + rng.normal(0, 0.8, 80)[runs.rat])
)

# %%
exog = sm.add_constant(runs[["enriched"]].values)
res = sm.GLM(runs.solved.values, exog, family=sm.families.Binomial()).fit(
    cov_type="cluster", cov_kwds={"groups": runs.rat.values}
)
ratio, (lo, hi) = np.exp(res.params[1]), np.exp(res.conf_int()[1])
print(f"OR {ratio:.2f} [{lo:.2f}, {hi:.2f}]")
