# claim: String length and swing angle predict a pendulum's period with a test R² of 0.993.
# lookalike: target-leak, id-as-feature
# uncertainty: missing

# %% [markdown]
# Simulated lab measurements. Length and angle are set before each pendulum is released.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(57)
lab = pd.DataFrame(
    {
        "length_mm": rng.choice(np.arange(200, 2000), 200, replace=False),
        "angle": rng.uniform(2, 15, 200),
    }
)
lab["period"] = 2 * np.pi * np.sqrt(lab.length_mm / 9810) + rng.normal(0, 0.04, 200)

# %%
train, test = train_test_split(lab, random_state=0)
fit = smf.ols("period ~ np.sqrt(length_mm) + angle", train).fit()
r2 = r2_score(test.period, fit.predict(test))
print(f"{r2:.3f}")
