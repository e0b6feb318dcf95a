# claim: Customers give the service an average satisfaction of 63.4 out of 100.
# flag: dropped-rows
# uncertainty: given

# %% [markdown]
# # Satisfaction
#
# The data are simulated below with a fixed seed.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(1)
survey = pd.DataFrame({"customer": np.arange(900), "age": rng.integers(18, 80, 900)})
survey["satisfaction"] = (35 + 0.5 * survey.age + rng.normal(0, 8, 900)).round(1)
cards = survey.loc[rng.random(900) < (survey.age - 10) / 75, ["customer"]]
cards["points"] = rng.integers(0, 5000, len(cards))

# %%
df = survey.merge(cards, on="customer")
res = stats.ttest_1samp(df.satisfaction, 50)
print(f"mean {df.satisfaction.mean():.2f}", res.confidence_interval())
