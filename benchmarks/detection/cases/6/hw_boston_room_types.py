# claim: Entire homes cost $131 more a night than private rooms, on average.
# data: airbnb_boston.csv
# uncertainty: given

# %% [markdown]
# Boston listings collected by Inside Airbnb.

# %%
import pandas as pd
from scipy import stats

# %%
df = pd.read_csv("airbnb_boston.csv")
print(df.groupby("room_type").price.agg(["count", "median", "mean"]))

# %%
homes = df.loc[df.room_type == "Entire home/apt", "price"]
rooms = df.loc[df.room_type == "Private room", "price"]
gap = homes.mean() - rooms.mean()
print(gap, stats.ttest_ind(homes, rooms, equal_var=False).confidence_interval())

# %% [markdown]
# Entire homes cost $131 more a night than private rooms, on average.
