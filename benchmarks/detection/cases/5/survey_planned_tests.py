# claim: Marks are higher with tutoring and with more study. Both planned tests have p < 0.001.
# lookalike: multiple-testing
# uncertainty: arguable

# %% [markdown]
# The student survey answers are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(560)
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
df.head()

# %%
print(stats.ttest_ind(df.mark[df.tut == 1], df.mark[df.tut == 0], equal_var=False))
print(stats.spearmanr(df.hrs, df.mark))
