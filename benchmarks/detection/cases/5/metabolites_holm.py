# claim: After Holm's correction, 3 metabolites differ between cases and controls.
# lookalike: multiple-testing
# uncertainty: arguable

# %% [markdown]
# Source: I simulated these metabolite levels myself; the code is below.

# %%
import numpy as np
from scipy import stats
from statsmodels.stats.multitest import multipletests

rng = np.random.default_rng(559)
cases, controls = rng.normal(size=(2, 60, 30))
cases[:, :3] += 1.2

# %%
keep = multipletests(
    [stats.ttest_ind(cases[:, j], controls[:, j]).pvalue for j in range(30)], method="holm"
)[0]
print(keep.sum(), "differ")
