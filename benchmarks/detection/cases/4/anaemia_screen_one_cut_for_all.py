# claim: The screening model detects iron deficiency in donors with 85% accuracy.
# flag: subgroup-gap
# uncertainty: missing

# %% [markdown]
# Blood donors simulated from textbook-like ranges.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.metrics import accuracy_score

rng = np.random.default_rng(32)
donors = pd.DataFrame(
    {
        "gender": rng.choice(["F", "M"], 2000),
        "deficient": rng.binomial(1, 0.35, 2000),
        "pulse": rng.normal(72, 8, 2000),
    }
)
donors["hb"] = (
    13.5 + 1.6 * donors.gender.eq("M") - 2.2 * donors.deficient + rng.normal(0, 0.8, 2000)
)

# %%
is_train = rng.random(len(donors)) < 0.65
logit = smf.logit("deficient ~ hb + pulse", donors[is_train]).fit(disp=0)
held = donors[~is_train]
acc = accuracy_score(held.deficient, (logit.predict(held) > 0.5).astype(int))
print(f"accuracy {acc:.0%}")
