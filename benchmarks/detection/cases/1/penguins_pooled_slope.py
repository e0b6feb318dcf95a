# claim: Penguins with deeper bills are lighter, by 193 g per millimetre.
# data: penguins.csv
# flag: confounding
# allow: non-independence, test-assumptions
# uncertainty: given

# %% [markdown]
# # Bills and mass
#
# The measurements were collected by Kristen Gorman at Palmer Station.

# %%
import pandas as pd
import statsmodels.api as sm

# %%
df = pd.read_csv("penguins.csv").dropna()
fit = sm.OLS(df["body_mass_g"], sm.add_constant(df["bill_depth_mm"])).fit()
print(fit.summary().tables[1])
