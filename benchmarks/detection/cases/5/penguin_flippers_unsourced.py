# claim: Heavier penguins have longer flippers (r = 0.87).
# data: penguins.csv
# flag: data-source
# uncertainty: missing

# %% [markdown]
# Flipper length and body mass.

# %%
import pandas as pd
from scipy import stats

df = pd.read_csv("penguins.csv")
df = df.dropna(subset=["flipper_length_mm", "body_mass_g"])
r, p = stats.pearsonr(df.body_mass_g, df.flipper_length_mm)
print(round(r, 2), p)
