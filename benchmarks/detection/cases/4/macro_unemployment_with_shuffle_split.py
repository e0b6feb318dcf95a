# claim: The model forecasts next quarter's unemployment rate with a mean absolute error of 0.17
#   points (SD 0.02).
# flag: temporal-leak
# allow: base-rate
# uncertainty: given

# %% [markdown]
# US quarterly macroeconomic series (FRED), bundled with statsmodels.

# %%
import statsmodels.api as sm
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.model_selection import ShuffleSplit, cross_val_score

macro = sm.datasets.macrodata.load_pandas().data
macro["next_unemp"] = macro["unemp"].shift(-1)
macro = macro.dropna()
X = macro[["year", "realgdp", "cpi", "tbilrate", "m1"]]

# %%
splitter = ShuffleSplit(4, test_size=0.25, random_state=0)
mae = -cross_val_score(
    ExtraTreesRegressor(15, random_state=0),
    X,
    macro["next_unemp"],
    cv=splitter,
    scoring="neg_mean_absolute_error",
)
print(f"MAE {mae.mean():.2f} (SD {mae.std():.2f})")
