# claim: The median nightly price is $100.
# data: airbnb_nyc_2020.csv.gz
# flag: data-source
# uncertainty: missing

# %%
import pandas as pd

# %%
df = pd.read_csv("airbnb_nyc_2020.csv.gz")
mid = df.price.median()
print(mid)

# %% [markdown]
# Prices are skewed, so I report the median.
