# claim: On working days the busiest hour averages 395 rentals.
# data: bikeshare.csv
# uncertainty: missing

# %% [markdown]
# Capital Bikeshare 2011, from ISLR2.

# %%
import pandas as pd

# %%
bikes = pd.read_csv("bikeshare.csv")
print(bikes.bikers.describe())

# %%
profile = bikes.query("workingday == 1").groupby("hr").bikers.mean()
print(profile.round(1), profile.idxmax())

# %% [markdown]
# On working days the busiest hour averages 395 rentals.
