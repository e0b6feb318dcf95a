# claim: Tutored students score higher, by 6.26 (95% CI 4.94 to 7.58) marks.
# lookalike: column-types
# uncertainty: given

# %% [markdown]
# The student survey answers are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

rng = np.random.default_rng(512)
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
raw["inc"] = np.where(rng.random(n) < 0.2, -999, rng.integers(200, 900, n))
raw["rent"] = [f"${v:,}" for v in rng.integers(700, 1600, n)]
raw.to_csv("survey.csv", index=False)

# %%
df = pd.read_csv("survey.csv")
df.head()

# %%
fit = smf.ols("mark ~ tut + hrs", df).fit()
print(fit.params.round(3), fit.conf_int().round(3), fit.pvalues, sep="\n")
