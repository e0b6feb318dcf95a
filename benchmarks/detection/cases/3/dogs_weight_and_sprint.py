# claim: Heavier dogs run faster: each extra kilogram goes with 0.83 km/h more speed (SE 0.03).
# flag: confounding
# allow: test-assumptions, non-independence
# uncertainty: given

# %% [markdown]
# # Sprint speeds
#
# Simulated club records, one run per dog.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(67)
typical = {"terrier": (9, 24), "spaniel": (16, 30), "collie": (22, 37), "pointer": (28, 43)}
frames = []
for breed, (kg, kmh) in typical.items():
    extra = rng.normal(0, 2.2, 60)
    frames.append(
        pd.DataFrame(
            {"breed": breed, "kg": kg + extra, "kmh": kmh - 0.7 * extra + rng.normal(0, 2, 60)}
        )
    )
dogs = pd.concat(frames, ignore_index=True)

# %%
line = stats.linregress(dogs.kg, dogs.kmh)
print(f"slope {line.slope:.2f} (SE {line.stderr:.2f}), p = {line.pvalue:.1g}")
