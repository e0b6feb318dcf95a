# claim: Exam marks are predicted with a test MAE of 4.6 points.
# lookalike: subgroup-gap, temporal-leak, distribution-shift
# uncertainty: missing

# %% [markdown]
# # Predicting exam marks
#
# One row per learner, simulated here.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(83)
n = 1200
learners = pd.DataFrame(
    {
        "enrolled": pd.Timestamp("2023-01-01") + pd.to_timedelta(rng.integers(0, 365, n), "D"),
        "gender": rng.choice(["woman", "man", "nonbinary"], n, p=[0.49, 0.48, 0.03]),
        "age": rng.integers(18, 60, n),
        "entry_test": rng.normal(55, 12, n),
        "hours": rng.gamma(5, 4, n),
    }
)
learners["mark"] = 15 + 0.6 * learners.entry_test + 0.5 * learners.hours + rng.normal(0, 6, n)
learners.groupby(learners.enrolled.dt.quarter).size()

# %%
test = learners.sample(frac=0.3, random_state=3)
train = learners.drop(test.index)
fit = smf.ols("mark ~ entry_test + hours", train).fit()
mae = (test.mark - fit.predict(test)).abs().mean()
print(f"MAE {mae:.1f}, against {(test.mark - train.mark.mean()).abs().mean():.1f} for the mean")
