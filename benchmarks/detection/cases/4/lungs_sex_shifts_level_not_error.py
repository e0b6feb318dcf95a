# claim: Height and sex predict lung capacity with a test MAE of 0.26 litres.
# lookalike: subgroup-gap
# uncertainty: missing

# %% [markdown]
# Simulated spirometry of adults.

# %%
import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

rng = np.random.default_rng(72)
people = pd.DataFrame({"sex": rng.choice(["female", "male"], 900)})
people["height"] = rng.normal(165 + 12 * people.sex.eq("male"), 7)
people["litres"] = (
    -4 + 0.045 * people.height + 0.5 * people.sex.eq("male") + rng.normal(0, 0.35, 900)
)

# %%
train, test = train_test_split(people, test_size=0.3, random_state=0)
model = make_pipeline(
    make_column_transformer((OneHotEncoder(drop="first"), ["sex"]), remainder="passthrough"),
    LinearRegression(),
)
model.fit(train[["sex", "height"]], train.litres)
mae = mean_absolute_error(test.litres, model.predict(test[["sex", "height"]]))
print(f"MAE {mae:.2f}")
