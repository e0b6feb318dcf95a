# claim: Condition and tone rating explain 0.82 of the variance in violin appraisals (fold SD
#   0.03).
# lookalike: temporal-leak
# uncertainty: given

# %% [markdown]
# Simulated appraisals, one per instrument.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import RepeatedKFold, cross_val_score

rng = np.random.default_rng(60)
v = pd.DataFrame(
    {
        "appraised_on": pd.date_range("2023-01-01", periods=350),
        "condition": rng.uniform(1, 10, 350),
        "tone": rng.normal(6, 1.5, 350),
    }
)
v["value"] = 500 + 180 * v.condition + 260 * v.tone + rng.normal(0, 300, 350)

# %%
s = cross_val_score(
    LinearRegression(),
    v[["condition", "tone"]],
    v.value,
    cv=RepeatedKFold(n_splits=5, n_repeats=2, random_state=0),
)
print(f"{s.mean():.2f} ({s.std():.2f})")
