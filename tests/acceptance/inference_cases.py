"""Analyses of the reference data whose answers are known: their cells, claim and files."""

from dataclasses import dataclass


@dataclass(frozen=True)
class KnownCase:
    claim: str
    data: tuple[str, ...]
    # Empty when the table is submitted alone.
    cells: tuple[str, ...] = ()


COMPLETE_COLLEGES = KnownCase(
    claim="This predicts earnings for US colleges.",
    data=("scorecard.csv",),
    cells=(
        """
        import pandas as pd
        from sklearn.linear_model import LinearRegression
        from sklearn.model_selection import train_test_split

        colleges = pd.read_csv("scorecard.csv")
        features = [
            "SAT_AVG", "UGDS", "PCTPELL", "PCTFLOAN", "RET_FT4", "C150_4_POOLED_SUPP", "CONTROL"
        ]
        for name in [*features, "MD_EARN_WNE_P10"]:
            colleges[name] = pd.to_numeric(colleges[name], errors="coerce")
        """,
        """
        complete = colleges.dropna(subset=[*features, "MD_EARN_WNE_P10"])
        X_train, X_test, y_train, y_test = train_test_split(
            complete[features], complete["MD_EARN_WNE_P10"], random_state=0
        )
        model = LinearRegression().fit(X_train, y_train)
        print("R2", model.score(X_test, y_test))
        """,
    ),
)

_READ_GAMES = """
import pandas as pd
from scipy import stats

games = pd.read_csv("nba_load_management.csv.gz")
"""

REST_AND_POINTS = KnownCase(
    claim="Rest lowers scoring by 2 points.",
    data=("nba_load_management.csv.gz",),
    cells=(
        _READ_GAMES,
        """
        rested = games.loc[games["REST_DAYS"] >= 3, "PTS"]
        tired = games.loc[games["REST_DAYS"] <= 1, "PTS"]
        t, p = stats.ttest_ind(rested, tired)
        print(f"difference {rested.mean() - tired.mean():.2f}, t = {t:.2f}, p = {p:.2g}")
        """,
    ),
)

REST_BY_PLAYER = KnownCase(
    claim="37 players respond to rest.",
    data=("nba_load_management.csv.gz",),
    cells=(
        _READ_GAMES,
        """
        p_values = {}
        for player, own in games.groupby("PLAYER_NAME"):
            rested = own.loc[own["REST_DAYS"] >= 3, "GAME_SCORE"]
            tired = own.loc[own["REST_DAYS"] <= 1, "GAME_SCORE"]
            if len(rested) >= 10 and len(tired) >= 10:
                p_values[player] = stats.ttest_ind(rested, tired).pvalue
        print(sum(p < 0.05 for p in p_values.values()), "of", len(p_values))
        """,
    ),
)

ADMISSIONS = KnownCase("Men are admitted more often than women.", ("ucb_admissions.csv",))
PENGUIN_BILLS = KnownCase("Longer bills are shallower.", ("penguins.csv",))
STREPTOMYCIN = KnownCase(
    "In this randomised trial streptomycin caused improvement.", ("strep_tb.csv",)
)
