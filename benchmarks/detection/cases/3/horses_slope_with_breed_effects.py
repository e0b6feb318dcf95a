# claim: Within a breed, each extra 10 kg is associated with a change of -0.29 km/h in trotting
#   speed (SE 0.02).
# lookalike: confounding, causal-language, column-types
# uncertainty: given

# %% [markdown]
# # Trotting speed
#
# Simulated stud records. These are observational, so we cannot say that weight causes the
# change.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(123)
breed = rng.integers(0, 4, 320)
extra = rng.normal(0, 25, 320)
horses = pd.DataFrame(
    {
        "breed": breed,
        "kg": 380 + 50 * breed + extra,
        "kmh": 14 + 2 * breed - 0.03 * extra + rng.normal(0, 1, 320),
    }
)
horses[["kg", "kmh"]].corr()

# %%
fit = smf.ols("kmh ~ kg + C(breed)", horses).fit()
b, se = fit.params["kg"], fit.bse["kg"]
print(f"per 10 kg: {10 * b:.2f} (SE {10 * se:.2f})")
