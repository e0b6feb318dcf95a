# claim: Wave height rises by 0.24 m per second of swell period (SE 0.02), holding wind fixed.
# flag: column-types
# allow: test-assumptions, causal-language
# uncertainty: given

# %% [markdown]
# # Wave heights
#
# One reading from each of 500 buoys, simulated here in the layout of a marine archive.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

# %%
rng = np.random.default_rng(5)
wind = rng.gamma(6, 1.3, 500).round(1)
period = rng.normal(9, 1.6, 500).round(1)
buoys = pd.DataFrame(
    {
        "WSPD": wind,
        "DPD": period,
        "WVHT": (0.2 * wind + 0.25 * period + rng.normal(0, 0.35, 500)).round(2),
    }
)
buoys.loc[rng.choice(500, 35, replace=False), "WSPD"] = 9999
print(buoys.isna().sum().to_dict())

# %%
design = sm.add_constant(buoys[["DPD", "WSPD"]].to_numpy())
fit = sm.OLS(buoys["WVHT"].to_numpy(), design).fit()
for label, b, se in zip(["const", "period", "wind"], fit.params, fit.bse, strict=True):
    print(f"{label:7s}{b:.2f} (SE {se:.2f})")
