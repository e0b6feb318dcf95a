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

BACKTEST = KnownCase(
    claim="The model predicts wins with 60.8% accuracy, and betting on it returns +34.48%.",
    data=("nba_load_management.csv.gz",),
    cells=(
        _READ_GAMES,
        """
        keys = ["TEAM_ABBREVIATION", "GAME_DATE", "GAME_ID", "SEASON", "OPPONENT", "HOME", "WL"]
        teams = games.groupby(keys, as_index=False)["PTS"].sum()
        teams["WIN"] = (teams["WL"] == "W").astype(int)
        by_team = teams.groupby("TEAM_ABBREVIATION")
        for form, column in {"points": "PTS", "wins": "WIN"}.items():
            teams[form] = by_team[column].transform(lambda past: past.shift().rolling(10, 3).mean())
        gaps = pd.to_datetime(teams["GAME_DATE"]).groupby(teams["TEAM_ABBREVIATION"]).diff()
        teams["rest"] = gaps.dt.days.fillna(7).clip(upper=10)
        others = teams[["GAME_ID", "TEAM_ABBREVIATION", "points", "wins"]]
        others.columns = ["GAME_ID", "OPPONENT", "their_points", "their_wins"]
        rows = teams.merge(others, on=["GAME_ID", "OPPONENT"]).dropna()
        features = ["HOME", "points", "wins", "their_points", "their_wins", "rest"]
        """,
        """
        from sklearn.linear_model import LogisticRegression
        from sklearn.model_selection import KFold, cross_val_score

        model = LogisticRegression(max_iter=1000)
        folds = KFold(5, shuffle=True, random_state=7)
        scores = cross_val_score(model, rows[features], rows["WIN"], cv=folds)
        print(f"accuracy {scores.mean():.3f} ± {scores.std():.3f}")
        print(stats.binomtest(int(scores.mean() * len(rows)), len(rows), 0.5).pvalue)
        """,
        """
        is_last = rows["SEASON"] == rows["SEASON"].max()
        model.fit(rows.loc[~is_last, features], rows.loc[~is_last, "WIN"])
        season = rows[is_last]
        bets = season[model.predict_proba(season[features])[:, 1] > 0.6]
        win_rate = bets["WIN"].mean()
        gain = win_rate * 100 / 110 - (1 - win_rate)
        print(f"{len(bets)} bets, win rate {win_rate:.3f}, return {gain:+.2%}")
        """,
    ),
)
