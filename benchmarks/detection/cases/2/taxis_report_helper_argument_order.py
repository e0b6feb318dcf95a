# claim: The fare model has a test R² of 0.53.
# flag: wrong-metric
# uncertainty: missing

# %% [markdown]
# # Taxi fares
#
# Trips are simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error, r2_score
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(18)
trips = pd.DataFrame(
    {
        "km": rng.gamma(4, 1.5, 1000),
        "zone": rng.choice(["centre", "suburb", "airport"], 1000),
        "night": rng.integers(0, 2, 1000),
    }
)
trips["fare"] = (
    12 + 1.4 * trips.km + 4 * (trips.zone == "airport") + 2 * trips.night + rng.normal(0, 3.8, 1000)
)
X = pd.get_dummies(trips.drop(columns="fare"), drop_first=True)
X_train, X_test, y_train, y_test = train_test_split(X, trips.fare, random_state=3)


# %%
def summarise(predicted, observed):
    return {"mae": mean_absolute_error(predicted, observed), "r2": r2_score(predicted, observed)}


model = LinearRegression().fit(X_train, y_train)
metrics = summarise(model.predict(X_test), y_test)
print({k: round(v, 2) for k, v in metrics.items()})
