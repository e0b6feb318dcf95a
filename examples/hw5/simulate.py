"""Writes the demo's SIMULATED data. No team, player, game or reading in it is real.

Run it from anywhere: python examples/hw5/simulate.py
"""

from pathlib import Path

import numpy as np
import pandas as pd

FOLDER = Path(__file__).parent / "simulated"
TEAMS = [f"SIM{letter}" for letter in "ABCDEFGHIJ"]
PLAYER_SHARES = [0.45, 0.33, 0.22]
HOME_ADVANTAGE = 2.5


def games(rng: np.random.Generator) -> pd.DataFrame:
    """Three seasons in a ten-team league whose teams' strengths drift between seasons."""
    rows = []
    strength = rng.normal(0, 5, len(TEAMS))
    for year in (2021, 2022, 2023):
        strength = 0.7 * strength + rng.normal(0, 3.5, len(TEAMS))
        for day in pd.date_range(f"{year}-10-20", periods=55, freq="2D"):
            for home, away in rng.permutation(len(TEAMS))[:6].reshape(3, 2):
                edge = (strength[home] - strength[away] + HOME_ADVANTAGE) / 2
                points = rng.normal([110 + edge, 110 - edge], 9).round().astype(int)
                points[0] += points[0] == points[1]
                game = {
                    "SEASON": f"{year}-{year - 1999}",
                    "GAME_ID": len(rows) // 6 + 1,
                    "GAME_DATE": day.date(),
                }
                rows += box_score(rng, game, home, away, points[0], points[1], at_home=1)
                rows += box_score(rng, game, away, home, points[1], points[0], at_home=0)
    return pd.DataFrame(rows)


def box_score(rng, game, team, opponent, scored, conceded, at_home):
    return [
        game
        | {
            "PLAYER_ID": 10 * (team + 1) + player,
            "TEAM_ABBREVIATION": TEAMS[team],
            "OPPONENT": TEAMS[opponent],
            "HOME": at_home,
            "WL": "W" if scored > conceded else "L",
            "PTS": points,
        }
        for player, points in enumerate(rng.multinomial(scored, PLAYER_SHARES))
    ]


def air_quality(rng: np.random.Generator) -> pd.DataFrame:
    """A seasonal, persistent index with rare spikes, for one made-up county."""
    days = pd.date_range("2021-01-01", "2024-12-31")
    shocks = rng.normal(0, 0.2, len(days)) + 0.7 * (rng.random(len(days)) < 0.012)
    level = pd.Series(shocks).ewm(alpha=0.3, adjust=False).mean().to_numpy() / 0.3
    season = 0.15 * np.cos(2 * np.pi * (days.day_of_year.to_numpy() - 220) / 365)
    index = np.exp(3.9 + season + level - level[0] * 0.7 ** np.arange(len(days)))
    return pd.DataFrame(
        {"State Name": "Simulated", "county Name": "Simulated", "Date": days}
        | {"AQI": index.round().astype(int)}
    )


if __name__ == "__main__":
    generator = np.random.default_rng(129)
    FOLDER.mkdir(exist_ok=True)
    games(generator).to_csv(FOLDER / "simulated_games.csv", index=False)
    readings = air_quality(generator)
    for year, rows in readings.groupby(readings["Date"].dt.year):
        rows.to_csv(FOLDER / f"simulated_aqi_{year}.csv", index=False)
