"""The one table reader: for CSV-only submissions, rosters and sealed data."""

from dataclasses import replace
from pathlib import Path

import pandas as pd

from nbaudit.intake.tables.columns import typed_columns
from nbaudit.intake.tables.grid import read_columns


def read_table(path: Path, name: str, *, as_text: bool = False) -> pd.DataFrame:
    """A table as people save it, with numbers and dates read as such.

    With `as_text`, every cell is its trimmed text and an empty cell is "".
    """
    columns = read_columns(path, name)
    if as_text:
        return pd.DataFrame({column.name: column.cells.to_pandas() for column in columns})
    return pd.DataFrame(typed_columns(columns), copy=False)


def guess_table(path: Path, name: str, *, guess: bool) -> pd.DataFrame:
    """One of the two readings of a table that `read_table` found `Unclear`."""
    columns = [replace(column, guess=guess) for column in read_columns(path, name)]
    return pd.DataFrame(typed_columns(columns), copy=False)
