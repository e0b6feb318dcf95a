# claim: Burst altitude is predicted with a cross-validated R² of 0.74 ± 0.06.
# lookalike: column-types, preprocessing-leak, dropped-rows
# uncertainty: given

# %% [markdown]
# # Weather balloons
#
# A launch log, simulated here with the quirks of a real export.

# %%
import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

# %%
rng = np.random.default_rng(80)
payload, fill, site = rng.normal(1500, 250, 700), rng.normal(4, 0.5, 700), rng.integers(1, 6, 700)
log = pd.DataFrame(
    {
        "payload": [f"{v:,.0f} g" for v in payload],
        "fill_m3": np.where(rng.random(700) < 0.07, -999, fill),
        "site_code": site,
    }
)
log["burst_km"] = (
    45
    - 0.004 * payload
    - 2 * fill
    + np.array([0, 1, -1, 0.5, 0, -0.7])[site]
    + rng.normal(0, 0.9, 700)
)
log.describe()

# %%
log["payload"] = log.payload.str.replace(r"[^\d]", "", regex=True).astype(float)
log = log.replace(-999, np.nan)
prep = make_column_transformer(
    (SimpleImputer(strategy="median"), ["payload", "fill_m3"]),
    (OneHotEncoder(drop="first"), ["site_code"]),
)
scores = cross_val_score(
    make_pipeline(prep, LinearRegression()),
    log.drop(columns="burst_km"),
    log.burst_km,
    cv=KFold(5, shuffle=True, random_state=0),
)
print(f"R2 {scores.mean():.2f} +/- {scores.std():.2f}")
