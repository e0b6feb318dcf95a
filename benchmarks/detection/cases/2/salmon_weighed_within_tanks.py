# claim: Salmon on the new feed were 95 g heavier (SE 19).
# flag: non-independence
# allow: test-assumptions
# uncertainty: given

# %% [markdown]
# # Feed trial
#
# A simulated trial: feed was assigned at random to twelve tanks, and 40 fish from each were
# weighed.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(47)
tanks = pd.DataFrame(
    {"tank": [f"T{i}" for i in range(12)], "feed": rng.permutation(["standard", "trial"] * 6)}
)
frames = []
for row in tanks.itertuples():
    centre = 2000 + 170 * (row.feed == "trial") + rng.normal(0, 130)
    frames.append(
        pd.DataFrame({"tank": row.tank, "feed": row.feed, "grams": rng.normal(centre, 150, 40)})
    )
fish = pd.concat(frames).reset_index(drop=True)

# %%
fit = smf.ols("grams ~ C(feed)", fish).fit()
print(sm.stats.anova_lm(fit).round(4))
print(f"difference {fit.params.iloc[1]:.0f} g, SE {fit.bse.iloc[1]:.0f}")
