# claim: Students who study longer tend to score higher (r = 0.39).
# lookalike: confounding
# uncertainty: missing

# %% [markdown]
# The student survey answers are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(581)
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
raw["band"] = pd.cut(raw.mark, [0, 45, 50, 55, 60, 65, 100], labels=list("FEDCBA"))
raw["mins"] = raw.hrs * 60
raw.to_csv("survey.csv", index=False)

# %%
data = pd.read_csv("survey.csv")
data.head()

# %%
r, p = stats.pearsonr(data.hrs, data.mark)
print(r, p)
