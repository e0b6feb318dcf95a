# claim: Among flats within 7 km of the centre, each square metre adds 3.01 (95% CI 2.80 to 3.22)
#   thousand to the predicted price.
# lookalike: dropped-rows
# uncertainty: given

# %% [markdown]
# Data: synthetic flat sales, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

rng = np.random.default_rng(507)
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
df.shape

# %%

# %% [markdown]
# This report covers only flats within 7 km of the centre.

# %%
inner = df.query("km <= 7")
fit = smf.ols("px ~ sqm + yrs + km", inner).fit()
print(fit.params.round(3), fit.conf_int().round(3), fit.pvalues, sep="\n")
