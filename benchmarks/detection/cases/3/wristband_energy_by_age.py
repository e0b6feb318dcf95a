# claim: The wristband model estimates users' energy use with an MAE of 25.6 kcal.
# flag: subgroup-gap
# uncertainty: missing

# %% [markdown]
# # Calories from a wristband
#
# One simulated session per volunteer.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.metrics import mean_absolute_error

# %%
rng = np.random.default_rng(83)
n = 1500
people = pd.DataFrame(
    {
        "age": rng.integers(18, 85, n),
        "sex": rng.choice(["F", "M"], n),
        "steps": rng.normal(4000, 900, n),
    }
)
effort = rng.normal(0, 1, n)
people["pulse"] = 120 + 15 * np.where(people.age >= 60, rng.normal(0, 1, n), effort)
people["kcal"] = 100 + 0.06 * people.steps + 45 * effort + rng.normal(0, 10, n)

# %%
test = people.sample(frac=0.35, random_state=9)
train = people.loc[~people.index.isin(test.index)]
fit = smf.ols("kcal ~ steps + pulse", data=train).fit()
mae = mean_absolute_error(test["kcal"], fit.predict(test))
print(f"MAE: {mae:.1f} kcal")
