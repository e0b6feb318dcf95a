# claim: Next week's sales at our machines are forecast with an MAE of 8.5 items (SD 0.5 across
#   periods).
# lookalike: group-leak, temporal-leak, target-leak
# uncertainty: given

# %% [markdown]
# # Restocking
#
# Simulated weekly sales for the same 25 vending machines.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(110)
panel = pd.MultiIndex.from_product(
    [[f"VM{i}" for i in range(25)], pd.date_range("2023-01-02", periods=60, freq="W-MON")],
    names=["machine", "week"],
).to_frame(index=False)
panel["promo"] = rng.integers(0, 2, len(panel))
panel["sold"] = (
    np.repeat(rng.uniform(60, 160, 25), 60) + 18 * panel.promo + rng.normal(0, 10, len(panel))
)
by_machine = panel.groupby("machine")["sold"]
panel["last_week"] = by_machine.shift(1)
panel["usual"] = by_machine.transform(lambda s: s.shift(1).expanding().mean())
panel = panel.dropna()

# %%
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

cols, maes = ["promo", "last_week", "usual"], []
for origin in pd.date_range("2023-09-04", periods=4, freq="42D"):
    past = panel[panel.week < origin]
    ahead = panel[(panel.week >= origin) & (panel.week < origin + pd.Timedelta(weeks=6))]
    lm = LinearRegression().fit(past[cols], past.sold)
    maes.append(mean_absolute_error(ahead.sold, lm.predict(ahead[cols])))
print(f"MAE {np.mean(maes):.1f}, SD {np.std(maes):.1f}")
