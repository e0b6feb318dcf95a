# claim: Regular players score 0.13 more points per game at home than away (95% CI 0.02 to 0.24),
#   a very small difference.
# data: nba_load_management.csv.gz
# allow: dropped-rows
# lookalike: non-independence, test-assumptions, practical-significance
# uncertainty: given

# %% [markdown]
# # Home scoring
#
# Game logs from NBA.com. The scope is regular players, meaning those with at least 100 games.

# %%
import pandas as pd

games = pd.read_csv("nba_load_management.csv.gz", usecols=["PLAYER_ID", "HOME", "PTS"])
regulars = games[games.groupby("PLAYER_ID").PTS.transform("size") >= 100]
wide = regulars.pivot_table(index="PLAYER_ID", columns="HOME", values="PTS")

# %%
from scipy import stats

edge = wide[1] - wide[0]
ci = stats.ttest_rel(wide[1], wide[0]).confidence_interval()
print(f"{len(wide)} players: {edge.mean():.2f} ({ci.low:.2f} to {ci.high:.2f})")
