# claim: A linear model predicts laptop prices with a test MAE of 208 euros.
# flag: column-types
# uncertainty: missing

# %% [markdown]
# # Laptop prices
#
# The listings are simulated.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(61)
premium = {"Arden": 0, "Borea": 420, "Cirro": -120, "Delphi": 260, "Ember": 40, "Fjord": 600}
df = pd.DataFrame(
    {
        "brand": rng.choice(list(premium), 650),
        "ram_gb": rng.choice([8, 16, 32], 650),
        "kg": rng.normal(1.6, 0.3, 650),
    }
)
df["price"] = 800 + df.brand.map(premium) + 30 * df.ram_gb - 150 * df.kg + rng.normal(0, 80, 650)

# %%
for c in df.columns:
    if not pd.api.types.is_numeric_dtype(df[c]):
        df[c] = pd.factorize(df[c])[0]

# %%
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

y = df.pop("price")
X_train, X_test, y_train, y_test = train_test_split(df, y, random_state=6)
mae = mean_absolute_error(y_test, Ridge().fit(X_train, y_train).predict(X_test))
print(f"MAE {mae:.0f}")
