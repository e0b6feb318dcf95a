# claim: The 90% prediction intervals for job length cover 92.0% of test jobs.
# lookalike: calibration, test-set-reuse
# uncertainty: missing

# %% [markdown]
# # Quoting removal jobs
#
# Jobs are simulated here.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression

# %%
rng = np.random.default_rng(72)
jobs = pd.DataFrame(
    {
        "cubic_m": rng.gamma(6, 5, 2400),
        "floors": rng.integers(0, 5, 2400),
        "km": rng.uniform(1, 60, 2400),
    }
)
jobs["hours"] = (
    2 + 0.12 * jobs.cubic_m + 0.4 * jobs.floors + 0.03 * jobs.km + rng.normal(0, 0.8, 2400)
)
values = jobs.sample(frac=1, random_state=0).to_numpy()
fit_part, cal_part, test_part = np.split(values, [1000, 1800])

# %%
reg = LinearRegression().fit(fit_part[:, :-1], fit_part[:, -1])
margin = np.quantile(np.abs(cal_part[:, -1] - reg.predict(cal_part[:, :-1])), 0.9, method="higher")
centre = reg.predict(test_part[:, :-1])
lower, upper = centre - margin, centre + margin
coverage = np.mean((test_part[:, -1] >= lower) & (test_part[:, -1] <= upper))
print(f"margin {margin:.2f} h, coverage {coverage:.1%}")
