# claim: Next week's prescriptions at our pharmacies are forecast with an MAE of 24.9.
# lookalike: group-leak, temporal-leak, target-leak
# uncertainty: missing

# %% [markdown]
# # Weekly prescriptions
#
# A simulated panel of the chain's 20 pharmacies; the same branches are forecast each week.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error

# %%
rng = np.random.default_rng(68)
weeks = pd.date_range("2022-01-03", periods=80, freq="W-MON")
panel = pd.MultiIndex.from_product(
    [[f"P{i:02d}" for i in range(20)], weeks], names=["pharmacy_id", "week"]
).to_frame(index=False)
panel["clinic_open"] = rng.integers(0, 2, len(panel))
panel["scripts"] = (
    np.repeat(rng.normal(400, 60, 20), 80) + 40 * panel.clinic_open + rng.normal(0, 25, len(panel))
).round()
by_branch = panel.groupby("pharmacy_id").scripts
panel["last_week"] = by_branch.shift(1)
panel["month_avg"] = by_branch.transform(lambda s: s.shift(1).rolling(4).mean())
panel = panel.dropna()

# %%
train, test = panel.query("week < '2023-03-01'"), panel.query("week >= '2023-03-01'")
fit = Ridge().fit(train[["last_week", "month_avg", "clinic_open"]], train.scripts)
mae = mean_absolute_error(
    test.scripts, fit.predict(test[["last_week", "month_avg", "clinic_open"]])
)
print(f"MAE {mae:.1f}, last week's value {mean_absolute_error(test.scripts, test.last_week):.1f}")
