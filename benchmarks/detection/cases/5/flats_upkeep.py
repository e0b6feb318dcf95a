# claim: Upkeep is higher on bigger plots: slope 3.66 (95% CI 3.40 to 3.92).
# flag: test-assumptions
# uncertainty: given

# %% [markdown]
# Source: I simulated these flat sales myself; the code is below.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

rng = np.random.default_rng(568)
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
raw["lot"] = rng.exponential(2, n).round(2)
raw["upk"] = (50 + 4 * raw.lot + rng.normal(0, 0.5 + raw.lot**1.5)).round(1)
raw.to_csv("flats.csv", index=False)

# %%
df = pd.read_csv("flats.csv")
df.describe()

# %%
fit = smf.ols("upk ~ lot", df).fit()
print(fit.params.round(3), fit.conf_int().round(3), fit.pvalues, sep="\n")
