# claim: Players who play more minutes grab more rebounds: 0.18 per minute.
# data: nba_load_management.csv.gz
# flag: non-independence
# allow: confounding, test-assumptions, dropped-rows
# uncertainty: given

# %% [markdown]
# # Minutes and rebounds
#
# Game logs are from NBA.com's statistics pages. We look at Boston's players only.

# %%
import pandas as pd
from scipy import stats

# %%
games = pd.read_csv(
    "nba_load_management.csv.gz", usecols=["PLAYER_NAME", "TEAM_ABBREVIATION", "MIN", "REB"]
)
boston = games[games.TEAM_ABBREVIATION == "BOS"]

# %%
fit = stats.linregress(boston.MIN, boston.REB)
print(f"slope {fit.slope:.3f}, standard error {fit.stderr:.4f}, p = {fit.pvalue:.2g}")
