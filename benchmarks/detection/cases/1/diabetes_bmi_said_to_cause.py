# claim: Higher BMI causes diabetes to progress faster (r = 0.59).
# flag: causal-language
# uncertainty: given

# %% [markdown]
# # BMI and progression
#
# I took the diabetes progression data from scikit-learn.

# %%
from scipy import stats
from sklearn.datasets import load_diabetes

# %%
df = load_diabetes(as_frame=True).frame
res = stats.pearsonr(df.bmi, df.target)
print(round(res.statistic, 3), res.confidence_interval())
