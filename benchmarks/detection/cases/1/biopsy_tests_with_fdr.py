# claim: After correction, 27 measurements differ between malignant and benign biopsies.
# data: breast_cancer_split.csv
# lookalike: multiple-testing
# uncertainty: arguable

# %% [markdown]
# # Which measurements differ?
#
# The data are the Wisconsin diagnostic biopsies from the UCI Machine Learning Repository.

# %%
import pandas as pd
from scipy import stats
from statsmodels.stats.multitest import multipletests

df = pd.read_csv("breast_cancer_split.csv")
malignant, benign = df[df.diagnosis == "malignant"], df[df.diagnosis == "benign"]

# %%
p = [stats.mannwhitneyu(malignant[c], benign[c]).pvalue for c in df.columns[:30]]
reject, adjusted, _, _ = multipletests(p, method="fdr_bh")
print(reject.sum(), "of", len(p))
