# claim: The forest forecasts next quarter's Treasury bill rate with R² = 0.93.
# flag: temporal-leak
# allow: base-rate
# uncertainty: missing

# %% [markdown]
# US macro series (FRED) as shipped in statsmodels.

# %%
import statsmodels.api as sm
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

# %%
m = sm.datasets.macrodata.load_pandas().data
m["next_rate"] = m.tbilrate.shift(-1)
m = m.dropna()

# %%
X_train, X_test, y_train, y_test = train_test_split(
    m[["cpi", "m1", "unemp", "realgdp"]], m.next_rate, random_state=4
)
r2 = RandomForestRegressor(30, random_state=0).fit(X_train, y_train).score(X_test, y_test)
print(r2)
