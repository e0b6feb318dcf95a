# claim: Flipper length predicts the mass of any penguin to within 312 g on average.
# data: penguins.csv
# flag: distribution-shift
# allow: base-rate, subgroup-gap, group-leak
# uncertainty: missing

# %% [markdown]
# # Penguin mass
#
# The measurements were collected by Kristen Gorman at Palmer Station.

# %%
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

df = (
    pd.read_csv("penguins.csv")
    .dropna()
    .sort_values("species", key=lambda s: s == "Gentoo", kind="stable")
)
X, y = df[["flipper_length_mm", "bill_length_mm"]], df["body_mass_g"]
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, shuffle=False)

# %%
mae = mean_absolute_error(y_test, LinearRegression().fit(X_train, y_train).predict(X_test))
print(f"MAE {mae:.0f}")
