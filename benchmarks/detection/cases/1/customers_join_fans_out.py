# claim: Members spend $21 more than non-members.
# flag: duplicate-rows
# allow: non-independence
# uncertainty: missing

# %% [markdown]
# # Loyalty members
#
# I generated this synthetic data set myself with NumPy.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(30)
customers = pd.DataFrame(
    {"customer_id": np.arange(1001, 1401), "member": rng.binomial(1, 0.5, 400)}
)
customers["spend"] = (rng.normal(200, 40, 400) + 18 * customers.member).round(2)
addresses = pd.DataFrame(
    {"customer_id": np.repeat(customers.customer_id, rng.integers(1, 5, 400)).to_numpy()}
)
addresses["state"] = rng.choice(["CA", "OR", "WA"], len(addresses))

# %%
df = customers.merge(addresses, on="customer_id", how="left")
a, b = df[df.member == 1].spend, df[df.member == 0].spend
diff = a.mean() - b.mean()
print(len(df), round(diff, 2), stats.ttest_ind(a, b).pvalue)
