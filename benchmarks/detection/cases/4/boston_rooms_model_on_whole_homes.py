# claim: The model predicts the nightly price of Boston listings to within $110 on average.
# data: airbnb_boston.csv
# flag: distribution-shift
# allow: base-rate, dropped-rows, duplicate-rows
# uncertainty: missing

# %% [markdown]
# Listings come from Inside Airbnb (Boston, 2016).

# %%
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

ab = pd.read_csv("airbnb_boston.csv")
cols = ["accommodates", "number_of_reviews", "availability_365"]
train = ab.query("room_type != 'Entire home/apt'")
test = ab.query("room_type == 'Entire home/apt'")

# %%
reg = LinearRegression().fit(train[cols], train["price"])
mae = mean_absolute_error(test["price"], reg.predict(test[cols]))
print(f"MAE ${mae:.0f}")
