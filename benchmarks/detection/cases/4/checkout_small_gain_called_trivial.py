# claim: The new checkout is faster by a statistically significant but trivial 0.73 seconds (SE
#   0.14), too little to matter.
# lookalike: practical-significance
# uncertainty: given

# %% [markdown]
# Simulated A/B test with shoppers assigned at random.

# %%
import numpy as np
from scipy import stats

rng = np.random.default_rng(78)
old, new = rng.normal(90, 20, 40000), rng.normal(89.3, 20, 40000)

# %%
gain, se = old.mean() - new.mean(), np.hypot(stats.sem(old), stats.sem(new))
print(
    f"gain {gain:.2f} s, SE {se:.2f}, d = {gain / old.std():.3f}, p = {stats.ttest_ind(old, new).pvalue:.1e}"
)
