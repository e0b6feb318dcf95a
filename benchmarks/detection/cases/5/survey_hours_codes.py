# claim: Students study 41.2 hours a week on average.
# flag: column-types
# uncertainty: missing

# %% [markdown]
# The student survey answers are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(509)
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
raw.loc[rng.choice(n, 12, replace=False), "hrs"] = 999
raw.to_csv("survey.csv", index=False)

# %%
data = pd.read_csv("survey.csv")
data.head()

# %%
avg = data["hrs"].mean()
print(f"{avg:.1f} hours")
