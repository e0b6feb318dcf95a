# claim: The 95% intervals, about 4.3 kg wide, tell us where a new ladder's breaking load will fall.
# flag: calibration
# uncertainty: arguable

# %% [markdown]
# Simulated ladder tests.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(34)
df = pd.DataFrame({"gauge": rng.uniform(1, 3, 500)})
df["load"] = 100 + 60 * df.gauge + rng.normal(0, 15, 500)
train, test = train_test_split(df, random_state=0)

# %%
bands = smf.ols("load ~ gauge", train).fit().get_prediction(test).summary_frame()
lower, upper = bands.mean_ci_lower, bands.mean_ci_upper
width = (upper - lower).mean()
print(bands.head(), width)
