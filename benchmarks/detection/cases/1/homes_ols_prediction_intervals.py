# claim: The 95% prediction intervals cover 96% of held-out prices.
# lookalike: calibration
# uncertainty: arguable

# %% [markdown]
# # Price ranges
#
# I generated this synthetic data set myself with NumPy.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.metrics import mean_absolute_error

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
train, test = homes.iloc[:550], homes.iloc[550:]

# %%
fit = smf.ols("price ~ sqft + baths + lot + commute", train).fit()
bands = fit.get_prediction(test).summary_frame(alpha=0.05)
covered = (test.price.values >= bands.obs_ci_lower.values) & (
    test.price.values <= bands.obs_ci_upper.values
)
print(f"coverage {covered.mean():.3f}")
print(f"MAE {mean_absolute_error(test.price, bands['mean']):.1f}")
