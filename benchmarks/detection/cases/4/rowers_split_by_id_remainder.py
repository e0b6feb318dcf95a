# claim: Stroke data predict power for rowers the model has not seen with an R² of 0.85.
# lookalike: group-leak
# uncertainty: missing

# %% [markdown]
# 80 simulated rowers with 8 pieces each.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression

rng = np.random.default_rng(61)
who = np.repeat(np.arange(80), 8)
erg = pd.DataFrame(
    {
        "rower_id": who,
        "rate": rng.normal(26, 2, 80)[who] + rng.normal(0, 2, 640),
        "drive": rng.normal(1.4, 0.1, 640),
    }
)
erg["watts"] = (
    9 * erg.rate + 150 * erg.drive - 200 + rng.normal(0, 7, 80)[who] + rng.normal(0, 10, 640)
)

# %%
held_out = erg.rower_id % 4 == 0
cols = ["rate", "drive"]
model = LinearRegression().fit(erg.loc[~held_out, cols], erg.loc[~held_out, "watts"])
r2 = model.score(erg.loc[held_out, cols], erg.loc[held_out, "watts"])
print(f"R2 = {r2:.2f}")
