# claim: The 90% prediction intervals for delivery time are 10.3 minutes wide on average, and the
#   point forecast has an MAE of 4.6.
# flag: calibration
# allow: overfitting
# uncertainty: missing

# %% [markdown]
# # Delivery windows
#
# Simulated trips. Customers are promised the 90% prediction interval.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(36)
trips = pd.DataFrame(
    {
        "km": rng.uniform(1, 15, 800),
        "traffic": rng.uniform(0, 1, 800),
        "kg": rng.gamma(2, 2, 800),
        "rain": rng.gamma(1, 1, 800),
    }
)
minutes = 8 + 2.5 * trips.km + 12 * trips.traffic + rng.normal(0, 5, 800)
X_train, X_test, y_train, y_test = train_test_split(trips, minutes, test_size=0.4, random_state=1)

# %%
from lightgbm import LGBMRegressor

band = pd.DataFrame(index=X_test.index)
for name, q in [("lower", 0.05), ("middle", 0.5), ("upper", 0.95)]:
    m = LGBMRegressor(
        objective="quantile",
        alpha=q,
        n_estimators=60,
        learning_rate=0.35,
        num_leaves=20,
        min_child_samples=4,
        verbose=-1,
        n_jobs=1,
    )
    band[name] = m.fit(X_train, y_train).predict(X_test)

# %%
from sklearn.metrics import mean_absolute_error

width = (band.upper - band.lower).mean()
mae = mean_absolute_error(y_test, band.middle)
print(f"mean width {width:.1f} min, MAE {mae:.1f}")
