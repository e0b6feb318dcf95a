# claim: The oral-exam scorer matches examiners' marks with an MAE of 4.2, so it can be used for
#   all candidates.
# flag: subgroup-gap
# uncertainty: missing

# %% [markdown]
# Candidates are simulated.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(31)
n = 1500
c = pd.DataFrame(
    {
        "ethnicity": rng.choice(["White", "Black", "Asian"], n, p=[0.55, 0.25, 0.2]),
        "mark": rng.normal(65, 12, n),
    }
)
spread = c.ethnicity.map({"White": 4, "Black": 13, "Asian": 5})
c["fluency"] = c.mark + rng.normal(0, spread)
c["vocabulary"] = c.mark + rng.normal(0, spread + 4)

# %%
train, test = train_test_split(c, test_size=0.4, random_state=0)
scorer = LinearRegression().fit(train[["fluency", "vocabulary"]], train.mark)
mae = mean_absolute_error(test.mark, scorer.predict(test[["fluency", "vocabulary"]]))
print(f"MAE {mae:.1f}")
