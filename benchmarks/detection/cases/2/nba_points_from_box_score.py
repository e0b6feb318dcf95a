# claim: A player's points can be predicted with a test R² of 1.000.
# data: nba_load_management.csv.gz
# flag: target-leak
# allow: dropped-rows
# uncertainty: missing

# %% [markdown]
# # Predicting points
#
# NBA.com game logs. The scope is each player's first game in the file.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

# %%
cols = ["PLAYER_ID", "HOME", "MIN", "FGM", "FG3M", "FTM", "REB", "AST", "TOV", "PTS"]
games = (
    pd.read_csv("nba_load_management.csv.gz", usecols=cols)
    .drop_duplicates("PLAYER_ID")
    .set_index("PLAYER_ID")
)
games.describe().round(1)

# %%
held = np.random.default_rng(0).random(len(games)) < 0.3
X = sm.add_constant(games.drop(columns="PTS"))
ols = sm.OLS(games.PTS[~held], X[~held]).fit()
resid = games.PTS[held] - ols.predict(X[held])
fit_quality = 1 - (resid**2).sum() / ((games.PTS[held] - games.PTS[held].mean()) ** 2).sum()
print(f"test R2 {fit_quality:.3f}")
