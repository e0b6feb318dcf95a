# claim: After Holm's correction, 13 chemical measurements differ between the cultivars.
# lookalike: multiple-testing
# uncertainty: arguable

# %% [markdown]
# Wine recognition data from the UCI repository, via scikit-learn.

# %%
import pandas as pd
from scipy import stats
from sklearn.datasets import load_wine
from statsmodels.stats.multitest import multipletests

wine = load_wine(as_frame=True).frame
raw = {
    c: stats.kruskal(*[g[c] for _, g in wine.groupby("target")]).pvalue for c in wine.columns[:-1]
}

# %%
reject, adjusted, *_ = multipletests(list(raw.values()), method="holm")
print(pd.Series(adjusted, index=list(raw)))
print(reject.sum(), "significant after correction")
