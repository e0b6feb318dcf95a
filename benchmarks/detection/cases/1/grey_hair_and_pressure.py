# claim: People with grey hair have blood pressure 14 mmHg higher.
# flag: confounding
# uncertainty: missing

# %% [markdown]
# # Grey hair
#
# I generated this synthetic data set myself with NumPy.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(4)
df = pd.DataFrame({"age": rng.integers(20, 80, 700)})
df["grey"] = rng.random(700) < (df.age - 20) / 60
df["systolic"] = (95 + 0.7 * df.age + rng.normal(0, 10, 700)).round()

# %%
gap = df.systolic[df.grey].mean() - df.systolic[~df.grey].mean()
print(round(gap, 1), stats.ttest_ind(df.systolic[df.grey], df.systolic[~df.grey]).pvalue)
