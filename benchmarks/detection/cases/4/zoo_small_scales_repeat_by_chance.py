# claim: Satisfaction ratings are associated with ticket type (chi-square = 76.9, p < 0.001).
# lookalike: duplicate-rows, test-assumptions
# uncertainty: arguable

# %% [markdown]
# Anonymous exit poll at a zoo, simulated, one row per visitor.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(74)
poll = pd.DataFrame({"ticket": rng.choice(["day", "annual"], 1200)})
poll["rating"] = 1 + rng.binomial(3, np.where(poll.ticket == "annual", 0.65, 0.5))

# %%
chi2, p, dof, expected = stats.chi2_contingency(pd.crosstab(poll.ticket, poll.rating))
print(f"chi2 = {chi2:.1f}, p = {p:.1e}, smallest expected count {expected.min():.0f}")
