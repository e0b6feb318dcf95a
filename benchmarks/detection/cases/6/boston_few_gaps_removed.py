# claim: Each bedroom goes with a log price 0.22 higher, given room type.
# data: airbnb_boston.csv
# lookalike: dropped-rows
# uncertainty: given

# %% [markdown]
# Inside Airbnb, Boston.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
df = pd.read_csv("airbnb_boston.csv").dropna(subset=["bedrooms"])

# %%
df["log_price"] = np.log(df.price)
fit = smf.ols("log_price ~ bedrooms + room_type", df).fit(cov_type="HC3")
print(fit.summary().tables[1])
