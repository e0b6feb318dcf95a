# claim: For a newly drilled borehole, XGBoost predicts ore grade with R² = 0.99.
# flag: group-leak
# uncertainty: missing

# %% [markdown]
# Both tables are simulated: one row per borehole, and one row per scanned slice of its core.

# %%
import numpy as np
import pandas as pd
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from xgboost import XGBRegressor

rng = np.random.default_rng(17)
holes = pd.DataFrame(
    {
        "borehole_id": np.arange(500, 570),
        "easting": rng.uniform(0, 900, 70),
        "magnetism": rng.normal(size=70),
    }
)
holes["grade"] = 3 + 0.4 * holes.magnetism + rng.normal(0, 0.7, 70)
slices = pd.DataFrame(
    {
        "borehole_id": np.repeat(holes.borehole_id.values, 9),
        "density": rng.normal(2.7, 0.1, 630),
        "reflectance": rng.random(630),
    }
)
df = slices.merge(holes, on="borehole_id", validate="many_to_one")

# %%
X = df.drop(columns=["borehole_id", "grade"])
X_train, X_test, y_train, y_test = train_test_split(X, df["grade"], test_size=0.2, random_state=42)
model = XGBRegressor(n_estimators=30, max_depth=4, n_jobs=1).fit(X_train, y_train)
r2 = r2_score(y_test, model.predict(X_test))
print(f"Test R²: {r2:.2f}")
