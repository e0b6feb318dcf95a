# claim: The median Boston listing costs $150.
# data: airbnb_boston.csv
# flag: stale-output
# uncertainty: missing

# %% [markdown]
# Inside Airbnb's Boston file.

# %%
import pandas as pd

# %%
df = pd.read_csv("airbnb_boston.csv")
print(df.shape)
# >> (3120, 12)

# %%
mid = df.price.median()
print("median price", mid)
# >> median price 129.0
