"""The table reader against pandas.read_csv, on a clean file and on a European one."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.comparison.clock import timed
from nbaudit.intake.tables import read_table


def generated_table(rows):
    random = np.random.default_rng(0)
    columns = {f"measure_{n}": random.normal(50, 20, rows).round(2) for n in range(12)}
    columns |= {f"count_{n}": random.poisson(30, rows) for n in range(4)}
    columns |= {f"group_{n}": random.choice(["north", "south", "east"], rows) for n in range(3)}
    columns["day"] = np.datetime64("2020-01-01") + random.integers(0, 1500, rows)
    return pd.DataFrame(columns)


def run(data, quick):
    for rows, style in [
        (1_000, {}),
        (100_000, {"sep": ";", "decimal": ","}),
        (100_000 if quick else 1_000_000, {}),
    ]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "table.csv"
            generated_table(rows).to_csv(path, index=False, **style)
            _, ours = timed(read_table, path, path.name)
            _, theirs = timed(pd.read_csv, path, parse_dates=["day"], **style)
        print(
            f"{rows:9,} x 20 {'European' if style else 'clean':8} nbaudit {ours} | pandas {theirs}"
        )
