# claim: The 95% prediction intervals cover 93.5% of test ladders.
# lookalike: calibration
# uncertainty: missing

# %% [markdown]
# Simulated ladder tests.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(94)
df = pd.DataFrame({"gauge": rng.uniform(1, 3, 800)})
df["load"] = 100 + 60 * df.gauge + rng.normal(0, 15, 800)
train, test = train_test_split(df, random_state=0)

# %%
bands = smf.ols("load ~ gauge", train).fit().get_prediction(test).summary_frame()
cover = np.mean(
    (test.load.values >= bands.obs_ci_lower.values)
    & (test.load.values <= bands.obs_ci_upper.values)
)
print(cover)
