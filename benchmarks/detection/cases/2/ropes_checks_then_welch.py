# claim: The new supplier's ropes break at 2.4 kN more on average (95% CI 1.4 to 3.4).
# lookalike: test-assumptions, multiple-testing
# uncertainty: given

# %% [markdown]
# # Rope strength
#
# Breaking tests are simulated below, one per rope.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(75)
ropes = pd.DataFrame(
    {
        "supplier": ["old"] * 140 + ["new"] * 35,
        "kn": np.r_[rng.normal(24, 1, 140), rng.normal(26.5, 3, 35)],
    }
)
groups = {name: part.kn for name, part in ropes.groupby("supplier")}
for name, values in groups.items():
    print(name, f"sd {values.std():.2f}, Shapiro p {stats.shapiro(values).pvalue:.2f}")
same_spread = stats.levene(*groups.values()).pvalue > 0.05

# %%
result = stats.ttest_ind(groups["new"], groups["old"], equal_var=same_spread)
gap, ci = groups["new"].mean() - groups["old"].mean(), result.confidence_interval()
print(f"difference {gap:.1f} kN, 95% CI {ci.low:.1f} to {ci.high:.1f}, p = {result.pvalue:.2g}")
