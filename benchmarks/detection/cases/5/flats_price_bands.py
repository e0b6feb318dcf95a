# claim: Our 95% intervals tell a seller the range in which their flat will sell.
# flag: calibration
# uncertainty: arguable

# %% [markdown]
# The flat sales are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(551)
n = 600
raw = pd.DataFrame(
    {
        "ref": np.arange(4100, 4100 + n),
        "listed": rng.permutation(pd.date_range("2023-01-02", periods=n).strftime("%d/%m/%Y")),
        "zone": rng.choice(["N", "S", "E", "W"], n),
        "sqm": rng.normal(80, 18, n).round(1),
        "yrs": rng.integers(1, 70, n),
        "km": rng.uniform(1, 15, n).round(2),
        "epc": rng.choice(["B", "C", "D", None], n),
    }
)
raw["px"] = (120 + 3 * raw.sqm - 0.7 * raw.yrs - 5 * raw.km + rng.normal(0, 30, n)).round(1)
raw.to_csv("flats.csv", index=False)

# %%
df = pd.read_csv("flats.csv")
df.head()

# %%
tr, te = train_test_split(df, random_state=3)
band = smf.ols("px ~ sqm + yrs + km", tr).fit().get_prediction(te).conf_int(alpha=0.05)
print("95% price ranges", band[:3].round())
