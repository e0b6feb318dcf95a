# claim: Blood pressure was 3.7 mmHg lower at the second visit.
# lookalike: test-assumptions, non-independence
# uncertainty: given

# %% [markdown]
# # Blood pressure before and after
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(3)
bp = pd.DataFrame({"subject": np.arange(1, 31), "before": rng.normal(148, 14, 30).round(1)})
bp["after"] = (bp.before - rng.normal(4, 3.5, 30)).round(1)

# %%
res = stats.ttest_rel(bp["before"], bp["after"])
change = (bp.before - bp.after).mean()
print(f"{change:.2f}", res.pvalue, res.confidence_interval())
