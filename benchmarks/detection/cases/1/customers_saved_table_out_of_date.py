# claim: Members spend $26 more than non-members.
# flag: stale-output
# uncertainty: given

# %% [markdown]
# # Loyalty members
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(30)
customers = pd.DataFrame(
    {"customer_id": np.arange(1001, 1401), "member": rng.binomial(1, 0.5, 400)}
)
customers["spend"] = (rng.normal(200, 40, 400) + 18 * customers.member).round(2)
print("customers:", len(customers), "mean spend:", round(customers.spend.mean(), 1))
# >> customers: 650 mean spend: 243.7

# %%
a, b = customers.spend[customers.member == 1], customers.spend[customers.member == 0]
diff = a.mean() - b.mean()
low, high = stats.ttest_ind(a, b).confidence_interval()
print(f"difference {diff:.1f}, 95% CI {low:.1f} to {high:.1f}")
