# claim: Text reminders cause attendance to rise by 12.8 percentage points (95% CI 8.7 to 16.9).
# lookalike: causal-language, confounding, multiple-testing
# uncertainty: given

# %% [markdown]
# # Appointment reminders
#
# A simulated randomised experiment: a lottery decided which patients received a text.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from scipy import stats

# %%
rng = np.random.default_rng(78)
n = 2000
visits = pd.DataFrame(
    {
        "age": rng.integers(18, 85, n),
        "km": rng.gamma(2, 4, n),
        "wait_days": rng.integers(1, 40, n),
        "texted": rng.permutation(n) % 2,
    }
)
visits["attended"] = (
    rng.random(n) < 0.55 + 0.15 * visits.texted + 0.002 * visits.age - 0.006 * visits.km
).astype(int)
for col in ["age", "km", "wait_days"]:
    balance = stats.ttest_ind(
        visits[col][visits.texted == 1], visits[col][visits.texted == 0], equal_var=False
    )
    print(f"balance on {col}: p = {balance.pvalue:.2f}")

# %%
fit = smf.ols("attended ~ texted", visits).fit(cov_type="HC2")
effect, (low, high) = fit.params["texted"], fit.conf_int().loc["texted"]
print(f"effect {100 * effect:.1f} points, 95% CI {100 * low:.1f} to {100 * high:.1f}")
