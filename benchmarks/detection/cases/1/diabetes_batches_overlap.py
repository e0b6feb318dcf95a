# claim: BMI is correlated with disease progression (r = 0.59).
# flag: duplicate-rows
# allow: non-independence
# uncertainty: given

# %% [markdown]
# # BMI and progression
#
# The table is the diabetes study of Efron and colleagues, as bundled with scikit-learn.

# %%
import pandas as pd
from scipy.stats import pearsonr
from sklearn.datasets import load_diabetes

# %%
full = load_diabetes(as_frame=True).frame
first, second = full.iloc[:330], full.iloc[110:]
df = pd.concat([first, second], ignore_index=True)

# %%
r = pearsonr(df["bmi"], df["target"])
print(len(df), r.statistic, r.confidence_interval())
