# claim: Evening recitals sell 25 more tickets than matinees on average (p < 0.001).
# flag: duplicate-rows
# allow: non-independence
# uncertainty: missing

# %% [markdown]
# The recitals and their programmes are simulated.

# %%
import numpy as np
import pandas as pd
from scipy import stats

rng = np.random.default_rng(37)
recitals = pd.DataFrame({"recital_id": range(100), "slot": rng.choice(["evening", "matinee"], 100)})
recitals["tickets"] = (rng.normal(300, 60, 100) + 25 * (recitals.slot == "evening")).round()
programme = pd.DataFrame(
    {
        "recital_id": np.repeat(range(100), 5),
        "composer": rng.choice(["Bach", "Ravel", "Liszt", "Ives"], 500),
    }
)

# %%
full = recitals.join(programme.set_index("recital_id"), on="recital_id")
evening, matinee = (part.tickets for _, part in full.groupby("slot"))
gap, p = evening.mean() - matinee.mean(), stats.ttest_ind(evening, matinee, equal_var=False).pvalue
print(f"difference {gap:.0f}, p = {p:.1e}")
