# claim: Members spend $26 more than non-members.
# lookalike: duplicate-rows, dropped-rows
# uncertainty: given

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
customers["state"] = rng.choice(["CA", "OR", "WA"], 400)
states = pd.DataFrame({"state": ["CA", "OR", "WA"], "tax": [0.0725, 0.0, 0.065]})

# %%
df = customers.merge(states, on="state")
a, b = df[df.member == 1].spend, df[df.member == 0].spend
diff = a.mean() - b.mean()
res = stats.ttest_ind(a, b, equal_var=False)
print(round(diff, 2), res.pvalue, res.confidence_interval())
