# claim: The boosted model predicts cupping scores with a test R² of 0.29.
# flag: overfitting
# uncertainty: missing

# %% [markdown]
# # Coffee cupping scores
#
# Lots are simulated here.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(15)
lots = pd.DataFrame(rng.normal(size=(900, 12))).add_prefix("assay_")
lots["cupping"] = 82 + 2.2 * lots.assay_0 + 1.2 * lots.assay_1 + rng.normal(0, 1.9, 900)
X_train, X_test, y_train, y_test = train_test_split(
    lots.drop(columns="cupping"), lots.cupping, test_size=0.4, random_state=0
)

# %%
model = GradientBoostingRegressor(n_estimators=20, max_depth=12, learning_rate=0.9, random_state=0)
model.fit(X_train, y_train)
report = {}
for part, (a, b) in {"train": (X_train, y_train), "test": (X_test, y_test)}.items():
    report[part] = r2_score(b, model.predict(a))
    print(f"{part} R2 {report[part]:.2f}")
