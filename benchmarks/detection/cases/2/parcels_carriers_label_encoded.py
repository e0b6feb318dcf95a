# claim: A ridge model predicts delivery hours with a test R² of 0.60.
# flag: column-types
# uncertainty: missing

# %% [markdown]
# # Parcel delivery times
#
# The parcels are simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import LabelEncoder, StandardScaler

# %%
rng = np.random.default_rng(8)
delay = {"Arrow": 14, "Bolt": 0, "Comet": 20, "Dash": 3, "Eagle": 17, "Falcon": 1, "Gull": 11}
df = pd.DataFrame(
    {
        "carrier": rng.choice(list(delay), 1000),
        "km": rng.uniform(20, 900, 1000),
        "kg": rng.gamma(2, 2, 1000),
    }
)
df["hours"] = 20 + df.carrier.map(delay) + 0.04 * df.km + 0.4 * df.kg + rng.normal(0, 4, 1000)

# %% [markdown]
# Convert every text column so that scikit-learn accepts it.

# %%
encoders = {}
for col in df.select_dtypes(exclude="number").columns:
    encoders[col] = LabelEncoder()
    df[col] = encoders[col].fit_transform(df[col])

# %%
X, y = df.iloc[:, :-1].values, df.iloc[:, -1].values
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=42)
pipe = make_pipeline(StandardScaler(), Ridge()).fit(X_train, y_train)
r2 = pipe.score(X_test, y_test)
print(f"R2 = {r2:.2f}")
