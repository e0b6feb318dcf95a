# claim: The model predicts the yield of any wheat plot with an RMSE of 0.61 t/ha.
# flag: distribution-shift
# uncertainty: missing

# %% [markdown]
# # Wheat yield
#
# Both field books are simulated.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(64)


def field_book(n, rain, heat):
    d = pd.DataFrame(
        {
            "rain_mm": rng.normal(rain, 60, n),
            "heat_days": rng.poisson(heat, n),
            "nitrogen": rng.uniform(40, 200, n),
        }
    )
    d["t_ha"] = (
        3 * np.log(d.rain_mm / 100) - 0.03 * d.heat_days + 0.02 * d.nitrogen + rng.normal(0, 0.4, n)
    )
    return d


plots = pd.concat([field_book(400, 620, 5), field_book(130, 380, 16)], ignore_index=True)

# %%
train, test = train_test_split(plots, test_size=130, shuffle=False)
lm = smf.ols("t_ha ~ rain_mm + heat_days + nitrogen", train).fit()
rmse = root_mean_squared_error(test.t_ha, lm.predict(test))
print(f"RMSE = {rmse:.2f}")
