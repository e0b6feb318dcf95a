# claim: App orders are on average 5.6 euros larger than web orders (SE 0.8).
# flag: duplicate-rows
# allow: non-independence
# uncertainty: given

# %% [markdown]
# # Basket size by channel
#
# Orders and their tracking scans are simulated below.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(2)
orders = pd.DataFrame({"order_ref": np.arange(7000, 7400), "app": rng.integers(0, 2, 400)})
orders["basket"] = (60 + 6 * orders.app + rng.normal(0, 15, 400)).round(2)
refs = np.repeat(orders.order_ref.values, rng.integers(2, 6, 400))
scans = pd.DataFrame(
    {"order_ref": refs, "depot": rng.choice(["north", "south", "east"], len(refs))}
)


# %%
def enrich(base, *others):
    for other in others:
        base = pd.merge(base, other, how="left", on="order_ref")
    return base


df = enrich(orders, scans)
df.depot.value_counts()

# %%
fit = smf.ols("basket ~ app", data=df).fit()
print(
    f"n = {fit.nobs:.0f}, difference {fit.params['app']:.1f}, SE {fit.bse['app']:.1f}, p = {fit.pvalues['app']:.2g}"
)
