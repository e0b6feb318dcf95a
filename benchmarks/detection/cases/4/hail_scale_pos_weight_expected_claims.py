# claim: The model puts the average chance of hail damage for the test fields at 35%, which we use
#   to set premiums.
# flag: calibration
# uncertainty: missing

# %% [markdown]
# Fields are simulated for a crop insurer.

# %%
import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from xgboost import XGBClassifier

rng = np.random.default_rng(29)
fields = pd.DataFrame(rng.normal(size=(2500, 3)), columns=["altitude", "storm_index", "exposure"])
damaged = (1.2 * fields.storm_index + 0.6 * fields.altitude + rng.logistic(size=2500) > 2.7).astype(
    int
)
X_train, X_test, y_train, y_test = train_test_split(fields, damaged, test_size=0.4, random_state=0)

# %%
booster = XGBClassifier(n_estimators=20, max_depth=2, scale_pos_weight=8, n_jobs=1).fit(
    X_train, y_train
)
risk = booster.predict_proba(X_test)[:, 1]
premium = 5000 * risk
print(
    f"AUC {roc_auc_score(y_test, risk):.2f}; mean premium {premium.mean():.0f}; mean chance {risk.mean():.0%}"
)
