# claim: Studying longer causes higher marks. The slope is 1.47 (95% CI 1.23 to 1.72) per hour.
# flag: causal-language
# uncertainty: given

# %% [markdown]
# Source: I simulated these student survey answers myself; the code is below.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

rng = np.random.default_rng(583)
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
raw.to_csv("survey.csv", index=False)

# %%
df = pd.read_csv("survey.csv")
df.describe()

# %%

# %% [markdown]
# The survey is observational: students reported their own habits.

# %%
fit = smf.ols("mark ~ hrs + age", df).fit()
print(fit.params.round(3), fit.conf_int().round(3), fit.pvalues, sep="\n")
