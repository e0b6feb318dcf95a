# claim: Study time is positively associated with marks: slope 0.96 (95% CI 0.69 to 1.23).
# lookalike: dropped-rows
# uncertainty: given

# %% [markdown]
# The student survey answers are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

rng = np.random.default_rng(506)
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
raw.loc[rng.random(n) < 0.25, "hrs"] = np.nan
raw.to_csv("survey.csv", index=False)

# %%
df = pd.read_csv("survey.csv")
df.head()

# %%
df = df.dropna(subset=["hrs"])
fit = smf.ols("mark ~ hrs + tut", df).fit()
print(fit.params.round(3), fit.conf_int().round(3), fit.pvalues, sep="\n")
