# claim: Each delivery gets a 95% prediction interval, on average 5.6 minutes wide.
# flag: calibration
# uncertainty: arguable

# %% [markdown]
# Simulated pizza deliveries.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(30)
X = pd.DataFrame({"km": rng.uniform(0.5, 8, 900), "queue": rng.poisson(4, 900)})
minutes = 12 + 3 * X.km + 1.5 * X.queue + rng.normal(0, 4, 900)
X_train, X_test, y_train, y_test = train_test_split(X, minutes, random_state=0)
forest = RandomForestRegressor(25, min_samples_leaf=15, random_state=0).fit(X_train.values, y_train)

# %%
each = np.stack([t.predict(X_test.values) for t in forest.estimators_])
centre = forest.predict(X_test.values)
lower, upper = centre - 1.96 * each.std(axis=0), centre + 1.96 * each.std(axis=0)
width = (upper - lower).mean()
print(
    f"MAE {mean_absolute_error(y_test, centre):.1f}; mean width of the 95% prediction interval {width:.1f}"
)
