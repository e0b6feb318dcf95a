# claim: Each weekly hour of study goes with 1.47 (95% CI 1.31 to 1.62) more marks.
# flag: duplicate-rows
# allow: non-independence
# uncertainty: given

# %% [markdown]
# Source: I simulated these student survey answers myself; the code is below.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

rng = np.random.default_rng(517)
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
who = np.repeat(raw.sid.to_numpy(), rng.integers(1, 5, n))
pd.DataFrame({"sid": who, "shelf": rng.choice(list("QRT"), len(who))}).to_csv(
    "loans.csv", index=False
)
raw.to_csv("survey.csv", index=False)

# %%
data = pd.read_csv("survey.csv")
data.describe()

# %%
full = data.merge(pd.read_csv("loans.csv"), on="sid", how="left")
fit = smf.ols("mark ~ hrs", full).fit()
print(fit.params.round(3), fit.conf_int().round(3), fit.pvalues, sep="\n")
