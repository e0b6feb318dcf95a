# claim: Eating breakfast makes commuters more alert, raising their score by 4.9 points (95% CI
#   2.9 to 6.9).
# flag: causal-language
# uncertainty: given

# %% [markdown]
# A simulated observational survey, in which commuters reported their own habits.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(46)
survey = pd.DataFrame({"breakfast": rng.random(400) < 0.55})
survey["alertness"] = 60 + 5 * survey.breakfast + rng.normal(0, 10, 400)

# %%
yes, no = survey.alertness[survey.breakfast], survey.alertness[~survey.breakfast]
ci = stats.ttest_ind(yes, no, equal_var=False).confidence_interval()
diff = yes.mean() - no.mean()
print(f"{diff:.1f} [{ci.low:.1f}, {ci.high:.1f}]")
