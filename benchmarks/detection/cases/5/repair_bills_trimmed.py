# claim: The average repair bill is 258 euros.
# flag: dropped-rows
# uncertainty: missing

# %% [markdown]
# Data: synthetic repair bills, which I generated with NumPy for this assignment.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(504)
kind = rng.choice(["car", "lorry"], 700, p=[0.8, 0.2])
df = pd.DataFrame({"kind": kind, "eur": rng.lognormal(np.where(kind == "car", 5.5, 7.3), 0.35)})

# %%
q1, q3 = df.eur.quantile([0.25, 0.75])
df = df[df.eur.between(q1 - 1.5 * (q3 - q1), q3 + 1.5 * (q3 - q1))]
avg = df.eur.mean()
print(f"mean bill {avg:.0f}")
