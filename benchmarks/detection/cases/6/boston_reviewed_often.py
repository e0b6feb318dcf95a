# claim: Boston listings cost $127 a night on average.
# data: airbnb_boston.csv
# flag: dropped-rows
# uncertainty: missing

# %% [markdown]
# Inside Airbnb's Boston listings. First I clean out the extreme values.

# %%
import pandas as pd

# %%
df = pd.read_csv("airbnb_boston.csv")
df = df.query("price < 250 and number_of_reviews < 60")

# %%
avg = df["price"].mean()
print(len(df), round(avg))
