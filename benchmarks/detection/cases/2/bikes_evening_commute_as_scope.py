# claim: At 5 pm on working days, an average of 395 bikes were rented in 2011.
# data: bikeshare.csv
# lookalike: dropped-rows
# uncertainty: missing

# %% [markdown]
# # The evening peak
#
# Capital Bikeshare's hourly counts for 2011, from the ISLR2 package. This note is only about the
# 5 pm hour of working days.

# %%
import pandas as pd

# %%
hours = pd.read_csv("bikeshare.csv")
evening = (
    hours.loc[lambda d: d.workingday.eq(1)]
    .loc[lambda d: d.hr.eq(17)]
    .dropna()
    .reset_index(drop=True)
)
print(len(hours), "hours in all,", len(evening), "in scope")

# %%
print(evening.groupby("season").bikers.agg(["size", "mean"]).round())
print(f"mean rentals {evening.bikers.mean():.0f}")
