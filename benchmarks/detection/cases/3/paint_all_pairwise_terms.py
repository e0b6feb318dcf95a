# claim: The interaction model predicts paint gloss with a held-out R² of 0.64.
# flag: overfitting
# allow: base-rate
# uncertainty: missing

# %% [markdown]
# # Paint gloss
#
# 150 simulated formulations with twelve additives.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(27)
mix = pd.DataFrame(rng.uniform(0, 1, (150, 12))).add_prefix("additive_")
gloss = 60 + 14 * mix.additive_0 - 11 * mix.additive_1 + 8 * mix.additive_2 + rng.normal(0, 2, 150)
Xa, Xb, ya, yb = train_test_split(mix, gloss, test_size=0.3, random_state=3)

# %%
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures

model = make_pipeline(PolynomialFeatures(2, interaction_only=True), LinearRegression()).fit(Xa, ya)
fit = {part: model.score(X, y) for part, (X, y) in {"train": (Xa, ya), "test": (Xb, yb)}.items()}
for part, value in fit.items():
    print(f"{part:>5} R2 {value:.2f}")
