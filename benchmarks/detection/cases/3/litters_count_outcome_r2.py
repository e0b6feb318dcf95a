# claim: The regression predicts the number of lambs weaned with a test MAE of 0.76 and an R² of
#   0.30.
# lookalike: wrong-metric
# uncertainty: missing

# %% [markdown]
# # Lambs weaned
#
# Simulated flock book, one row per ewe.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from scipy.special import expit
from sklearn.metrics import mean_absolute_error, r2_score

# %%
rng = np.random.default_rng(118)
ewes = pd.DataFrame({"condition": rng.normal(3, 0.6, 900), "pasture_cm": rng.normal(6, 1.5, 900)})
ewes["lambs"] = rng.binomial(
    4, expit(1.2 * (ewes.condition - 3) + 0.3 * (ewes.pasture_cm - 6) - 0.4)
)
train, test = ewes[:650], ewes[650:]

# %%
pred = smf.ols("lambs ~ condition + pasture_cm", train).fit().predict(test)
mae, r2 = (
    mean_absolute_error(y_pred=pred, y_true=test.lambs),
    r2_score(y_pred=pred, y_true=test.lambs),
)
print(f"MAE {mae:.2f}  R2 {r2:.2f}")
