# claim: Members spend $26 more than non-members.
# lookalike: multiple-testing
# uncertainty: missing

# %% [markdown]
# # A permutation test
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from scipy.stats import ttest_ind

# %%
rng = np.random.default_rng(30)
customers = pd.DataFrame(
    {"customer_id": np.arange(1001, 1401), "member": rng.binomial(1, 0.5, 400)}
)
customers["spend"] = (rng.normal(200, 40, 400) + 18 * customers.member).round(2)
spend, member = customers.spend.to_numpy(), customers.member.to_numpy() == 1
gap = spend[member].mean() - spend[~member].mean()
observed = ttest_ind(spend[member], spend[~member]).statistic

# %%
null = []
for _ in range(150):
    shuffled = rng.permutation(member)
    null.append(ttest_ind(spend[shuffled], spend[~shuffled]).statistic)
print(f"gap {gap:.2f}, p = {(1 + np.sum(np.abs(null) >= abs(observed))) / 151:.3f}")
