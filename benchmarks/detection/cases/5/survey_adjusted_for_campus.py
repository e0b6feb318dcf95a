# claim: Within a campus, tutoring is associated with 3.81 (95% CI 2.47 to 5.15) more marks.
# lookalike: confounding
# uncertainty: given

# %% [markdown]
# Data: synthetic student survey answers, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

rng = np.random.default_rng(579)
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
raw["tut"] = rng.binomial(1, np.where(raw.campus == "City", 0.8, 0.2))
raw["mark"] = (68 - 20 * (raw.campus == "City") + 4 * raw.tut + rng.normal(0, 6, n)).round(1)
raw.to_csv("survey.csv", index=False)

# %%
df = pd.read_csv("survey.csv")
df.shape

# %%
fit = smf.ols("mark ~ tut + C(campus)", df).fit()
print(fit.params.round(3), fit.conf_int().round(3), fit.pvalues, sep="\n")
