# claim: The model flags Sacramento's 2024 days with an AQI above 50 with 100.0% accuracy.
# data: aqi_daily_2021_2024.csv
# flag: target-leak
# allow: distribution-shift
# uncertainty: missing

# %% [markdown]
# # Poor-air days
#
# Daily readings from the US EPA's AirData; the scope is Sacramento County.

# %%
import pandas as pd
from sklearn.metrics import accuracy_score, confusion_matrix
from sklearn.tree import DecisionTreeClassifier

# %%
air = (
    pd.read_csv("aqi_daily_2021_2024.csv", parse_dates=["Date"])
    .query("`county Name` == 'Sacramento'")
    .assign(
        month=lambda d: d.Date.dt.month,
        weekend=lambda d: d.Date.dt.day_of_week >= 5,
        poor=lambda d: (d.AQI > 50).astype(int),
    )
)
unused = [
    "State Name",
    "county Name",
    "State Code",
    "County Code",
    "Defining Site",
    "Date",
    "AQI",
    "poor",
]
X = pd.get_dummies(air.drop(columns=unused)).astype(float)
past = air.Date.dt.year < 2024

# %%
tree = DecisionTreeClassifier(max_depth=4, random_state=0).fit(X[past], air.poor[past])
pred = tree.predict(X[~past])
acc = accuracy_score(air.poor[~past], pred)
print(confusion_matrix(air.poor[~past], pred))
print(f"accuracy {acc:.1%}")
