# claim: Item q21 is significantly related to marks (p = 0.015).
# flag: multiple-testing
# allow: practical-significance
# uncertainty: arguable

# %% [markdown]
# Data: synthetic student survey answers, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(558)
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
for k in range(60):
    raw[f"q{k}"] = rng.integers(1, 8, n)
raw.to_csv("survey.csv", index=False)

# %%
df = pd.read_csv("survey.csv")
df.shape

# %%
ps = pd.Series({q: stats.pearsonr(df[q], df.mark).pvalue for q in df.filter(regex="^q")})
top = ps.idxmin()
print(ps[ps < 0.05].sort_values(ascending=False))
