# claim: Penguins with deeper bills are lighter: -193 g per mm.
# data: penguins.csv
# flag: confounding
# uncertainty: given

# %% [markdown]
# Palmer penguins (Gorman, Palmer Station LTER).

# %%
import pandas as pd
from scipy import stats

# %%
p = pd.read_csv("penguins.csv").dropna()

# %%
line = stats.linregress(p.bill_depth_mm, p.body_mass_g)
print(line.slope, "se", line.stderr)
