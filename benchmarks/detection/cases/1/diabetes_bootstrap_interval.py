# claim: BMI and disease progression have a correlation of 0.59.
# lookalike: no-uncertainty
# uncertainty: given

# %% [markdown]
# # BMI and progression
#
# I took the diabetes progression data from scikit-learn.

# %%
import numpy as np
from sklearn.datasets import load_diabetes

df = load_diabetes(as_frame=True).frame
r = df.bmi.corr(df.target)

# %%
boot = [
    df.sample(frac=1, replace=True, random_state=i)[["bmi", "target"]].corr().iloc[0, 1]
    for i in range(150)
]
low, high = np.quantile(boot, [0.025, 0.975])
print(f"r = {r:.3f} ({low:.3f} to {high:.3f})")
