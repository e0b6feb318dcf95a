# claim: For unseen runners, oxygen uptake is predicted with an R² of 0.77 ± 0.03.
# lookalike: group-leak, id-as-feature, duplicate-rows
# uncertainty: given

# %% [markdown]
# # Oxygen uptake from wearables
#
# Eight runs by each of 100 athletes, simulated here.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression

# %%
rng = np.random.default_rng(67)
athletes = pd.DataFrame({"athlete_id": np.arange(100), "resting_hr": rng.normal(58, 7, 100)})
runs = pd.DataFrame(
    {
        "athlete_id": np.repeat(np.arange(100), 8),
        "speed": rng.normal(12, 2, 800),
        "incline": rng.uniform(0, 6, 800),
    }
)
runs = runs.merge(athletes, on="athlete_id", validate="m:1")
runs["vo2"] = (
    20
    + 2.5 * runs.speed
    + runs.incline
    - 0.2 * runs.resting_hr
    + rng.normal(0, 2, 100)[runs.athlete_id]
    + rng.normal(0, 2, 800)
)

# %%
fold_of = dict(zip(rng.permutation(100), np.arange(100) % 5, strict=True))
runs = (
    runs.assign(fold=runs.athlete_id.map(fold_of))
    .sample(frac=1, random_state=0)
    .reset_index(drop=True)
)
inputs = ["speed", "incline", "resting_hr"]
scores = []
for k in range(5):
    train, test = runs[runs.fold != k], runs[runs.fold == k]
    scores.append(LinearRegression().fit(train[inputs], train.vo2).score(test[inputs], test.vo2))
print(f"R2 {np.mean(scores):.2f} +/- {np.std(scores):.2f}")
