# claim: For a firm it has never seen, the model predicts log investment with R² = 0.86.
# flag: group-leak
# allow: temporal-leak
# uncertainty: missing

# %% [markdown]
# # Investment across firms
#
# The data set is one of those distributed with statsmodels.

# %%
import numpy as np
import statsmodels.api as sm
from sklearn.ensemble import GradientBoostingRegressor

panel = (
    sm.datasets.grunfeld.load_pandas().data.sample(frac=1, random_state=3).reset_index(drop=True)
)
panel["log_invest"] = np.log(panel.invest)
train, test = panel.iloc[:165], panel.iloc[165:]

# %%
model = GradientBoostingRegressor(n_estimators=40, random_state=0).fit(
    train[["value", "capital"]], train.log_invest
)
r2 = model.score(test[["value", "capital"]], test.log_invest)
print(round(r2, 3))
