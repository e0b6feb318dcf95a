# claim: Students who study more get higher marks, by 1.30 (95% CI 1.03 to 1.58) points per
#   weekly hour.
# flag: dropped-rows
# uncertainty: given

# %% [markdown]
# Source: I simulated these student survey answers myself; the code is below.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

rng = np.random.default_rng(502)
n = 400
raw = pd.DataFrame(
    {
        "sid": rng.permutation(n) + 70000,
        "taken": rng.permutation(pd.date_range("2023-01-02", periods=n).strftime("%d/%m/%Y")),
        "campus": rng.choice(["City", "Park"], n),
        "age": rng.integers(18, 30, n),
        "hrs": rng.normal(12, 3, n).round(1),
        "tut": rng.integers(0, 2, n),
        "club": rng.choice(["chess", "rowing", None], n),
    }
)
raw["mark"] = (38 + 1.3 * raw.hrs + 5 * raw.tut + rng.normal(0, 7, n)).round(1)
raw["slp"] = rng.normal(7, 1, n).round(1)
raw.loc[(raw.mark < 55) & (rng.random(n) < 0.7), "slp"] = np.nan
raw.to_csv("survey.csv", index=False)

# %%
df = pd.read_csv("survey.csv")
df.describe()

# %%
use = df[["hrs", "slp", "mark"]].dropna()
fit = smf.ols("mark ~ hrs + slp", use).fit()
print(fit.params.round(3), fit.conf_int().round(3), fit.pvalues, sep="\n")
