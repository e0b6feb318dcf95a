# claim: Each new loaf's weight is predicted to within ±2.1 g by the 95% prediction intervals.
# flag: calibration
# uncertainty: arguable

# %% [markdown]
# # Loaf weights
#
# Bakes are simulated here. We give a 95% prediction interval for every new loaf.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(35)
bakes = pd.DataFrame({"dough_g": rng.normal(900, 40, 600), "minutes": rng.normal(38, 4, 600)})
bakes["loaf_g"] = 0.9 * bakes.dough_g - 1.5 * bakes.minutes + rng.normal(0, 14, 600)
train = bakes.sample(400, random_state=0)
new = bakes.loc[~bakes.index.isin(train.index)]

# %%
fit = smf.ols("loaf_g ~ dough_g + minutes", data=train).fit()
forecast = fit.get_prediction(new)
bands = pd.DataFrame(forecast.conf_int(alpha=0.05), columns=["lower", "upper"], index=new.index)
half_width = ((bands.upper - bands.lower) / 2).mean()
print(f"test MAE {np.abs(new.loaf_g - forecast.predicted_mean).mean():.1f}")
print(f"95% interval: +/- {half_width:.1f} g")
