# claim: The 90% prediction intervals cover 88% of held-out prices.
# lookalike: calibration
# uncertainty: arguable

# %% [markdown]
# Source: I simulated these flat sales myself; the code is below.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(553)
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
data = pd.read_csv("flats.csv")
data.describe()

# %%
tr, te = train_test_split(data, test_size=0.4, random_state=3)
lo, hi = smf.ols("px ~ sqm + yrs + km", tr).fit().get_prediction(te).conf_int(obs=True, alpha=0.1).T
hit = te.px.between(lo, hi)
cov = hit.mean()
print(cov, "dearest tenth", hit[te.px > te.px.quantile(0.9)].mean())
