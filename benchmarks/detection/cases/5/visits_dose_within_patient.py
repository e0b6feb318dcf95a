# claim: Higher doses go with higher pressure, 2.73 (95% CI 2.63 to 2.83) mmHg per mg.
# flag: confounding
# uncertainty: given

# %% [markdown]
# The clinic visits are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

rng = np.random.default_rng(578)
unit = np.repeat(np.arange(60), 8)
raw = pd.DataFrame(
    {
        "mrn": [f"M{u + 300}" for u in unit],
        "seen": (
            pd.Timestamp("2023-01-09") + pd.to_timedelta(rng.integers(0, 300, 480), unit="D")
        ).strftime("%d %b %Y"),
        "veg": unit % 2,
        "wt": (rng.normal(78, 12, 60)[unit] + rng.normal(0, 0.3, 480)).round(1),
        "ht": rng.normal(170, 9, 60)[unit].round(1),
        "memo": rng.choice(["fasting", None], 480),
    }
)
raw["sbp"] = (
    75 + 0.7 * raw.wt - 8 * raw.veg + rng.normal(0, 8, 60)[unit] + rng.normal(0, 3, 480)
).round(1)
raw["mg"] = (raw.groupby("mrn").sbp.transform("mean") / 3 + rng.normal(0, 1.2, 480)).round(1)
raw["sbp"] -= (raw.mg - raw.groupby("mrn").mg.transform("mean")).round(1) * 1.5
raw.to_csv("visits.csv", index=False)

# %%
df = pd.read_csv("visits.csv")
df.head()

# %%
fit = smf.ols("sbp ~ mg", df).fit(cov_type="cluster", cov_kwds={"groups": pd.factorize(df.mrn)[0]})
print(fit.params.round(3), fit.conf_int().round(3), fit.pvalues, sep="\n")
