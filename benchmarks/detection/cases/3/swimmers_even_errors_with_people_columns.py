# claim: Stroke measurements predict a swimmer's 100 m time with a test MAE of 2.50 seconds.
# lookalike: subgroup-gap
# uncertainty: missing

# %% [markdown]
# # Swim times
#
# Simulated masters swimmers, one row each.

# %%
import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

# %%
rng = np.random.default_rng(120)
club = pd.DataFrame(
    {
        "sex": rng.choice(["female", "male"], 900),
        "age": rng.integers(20, 70, 900),
        "stroke_m": rng.normal(1.9, 0.2, 900),
    }
)
club["seconds"] = (
    100 - 15 * club.stroke_m + 0.3 * club.age - 6 * (club.sex == "male") + rng.normal(0, 3, 900)
)
train, test = train_test_split(club, test_size=0.3, random_state=0)

# %%
model = make_pipeline(
    make_column_transformer((OneHotEncoder(drop="first"), ["sex"]), remainder="passthrough"),
    LinearRegression(),
)
pred = model.fit(train.drop(columns="seconds"), train.seconds).predict(test.drop(columns="seconds"))
mae = mean_absolute_error(test.seconds, pred)
print(f"MAE {mae:.2f}")
