# claim: Each extra bathroom is associated with a price 16.2 thousand dollars higher.
# lookalike: train-test-overlap, multiple-testing, causal-language
# uncertainty: given

# %% [markdown]
# # What goes with price?
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(8)
n = 800
homes = pd.DataFrame(
    {
        "sqft": rng.normal(1700, 400, n).round(),
        "baths": rng.integers(1, 4, n),
        "lot": rng.uniform(0.1, 1.0, n).round(3),
        "commute": rng.uniform(5, 60, n).round(1),
    }
)
homes["price"] = (
    60
    + 0.15 * homes.sqft
    + 18 * homes.baths
    + 50 * homes.lot
    - homes.commute
    + rng.normal(0, 35, n)
).round(1)

# %%
fit = smf.ols("price ~ sqft + baths + lot + commute", data=homes).fit()
print(fit.summary().tables[1])
print("R-squared:", round(fit.rsquared, 3))
