# claim: Hours of study and marks are positively correlated (r = 0.46).
# lookalike: duplicate-rows
# uncertainty: missing

# %% [markdown]
# Data: synthetic student survey answers, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(519)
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
raw = pd.concat([raw, raw.iloc[[17, 230]]])
raw.to_csv("survey.csv", index=False)

# %%
df = pd.read_csv("survey.csv")
df.shape

# %%
r, p = stats.pearsonr(df.hrs, df.mark)
print(f"r={r:.2f} p={p:.2g}")
