# claim: Study hours and tutoring predict marks, R² 0.29 ± 0.10.
# lookalike: subgroup-gap
# uncertainty: given

# %% [markdown]
# Data: synthetic student survey answers, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(555)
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
raw["gender"] = rng.choice(["woman", "man", "non-binary"], n, p=[0.49, 0.48, 0.03])
raw.to_csv("survey.csv", index=False)

# %%
df = pd.read_csv("survey.csv")
df.shape

# %%
X, y = df[["hrs", "tut"]], df.mark
s = cross_val_score(LinearRegression(), X, y, cv=5)
print(f"R2 {s.mean():.2f} +/- {s.std():.2f}")
