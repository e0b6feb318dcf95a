# claim: The supplement increases milk yield by 0.56 litres a day (95% CI 0.30 to 0.81).
# lookalike: non-independence, causal-language
# uncertainty: given

# %% [markdown]
# Simulated experiment: 40 goats were randomly assigned to the supplement or to none, and milked for 20 days.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(76)
goat = np.repeat(np.arange(40), 20)
log = pd.DataFrame({"goat_id": goat, "supplement": rng.permutation([0, 1] * 20)[goat]})
log["litres"] = 3 + 0.6 * log.supplement + rng.normal(0, 0.4, 40)[goat] + rng.normal(0, 0.3, 800)

# %%
per_goat = log.pivot_table(index="goat_id", columns="supplement", values="litres")
treated, control = per_goat[1].dropna(), per_goat[0].dropna()
ci = stats.ttest_ind(treated, control, equal_var=False).confidence_interval()
diff = treated.mean() - control.mean()
print(f"{diff:.2f} ({ci.low:.2f}, {ci.high:.2f})")
