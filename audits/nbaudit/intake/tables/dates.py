"""Read a column of dates, without guessing between day and month."""

import re

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from nbaudit.intake.tables.grid import Column
from nbaudit.intake.tables.numbers import first
from nbaudit.intake.tables.spellings import ZONE

YEAR_LAST = r"^(?P<one>\d\d?)(?P<mark>[-/.])(?P<two>\d\d?)[-/.](?P<year>\d{4}|\d\d)\b"
# From 1954 to 2064.
SPREADSHEET_DAYS = (20_000, 60_000)
AS_ISO = "Write the dates as YYYY-MM-DD."


def written_dates(cells: pa.Array, column: Column) -> np.ndarray | None:
    """Cells that all match DATE; None if they are codes that only look like dates."""
    try:
        return np.asarray(pc.cast(cells, pa.timestamp("us")))
    except pa.ArrowInvalid:
        spelled = _with_one_zone_dropped(_year_first(cells, column))
    dates = pd.to_datetime(spelled.to_pandas(), format="mixed", errors="coerce", utc=True)
    impossible = dates.isna().to_numpy()
    if impossible.mean() > 0.5:
        return None
    problem = "is not a real date. Correct or empty it."
    if impossible.any() and not column.settle(first(cells, impossible), problem):
        dates = dates.fillna(dates.min())
    return np.asarray(dates.dt.tz_localize(None).dt.as_unit("us"))


def numbered_dates(numbers: pd.Series, name: str) -> pd.Series | None:
    """Dates saved as a spreadsheet's day count or as YYYYMMDD, in a column that is named a date."""
    if not re.search(r"(?i:(?<![a-z])date)(?![a-z])|Date(?![a-z])", name):
        return None
    present = numbers.dropna()
    if not len(present):
        return None
    if present.between(*SPREADSHEET_DAYS).all():
        days = pd.to_datetime(numbers, unit="D", origin="1899-12-30")
        return days.dt.round("s").dt.as_unit("us")
    if present.between(1900_01_01, 2099_12_31).all():
        dates = pd.to_datetime(numbers.map("{:.0f}".format), format="%Y%m%d", errors="coerce")
        return dates.dt.as_unit("us") if dates.count() == len(present) else None
    return None


def _year_first(cells: pa.Array, column: Column) -> pa.Array:
    year_last = cells.filter(pc.match_substring_regex(cells, YEAR_LAST))
    if not len(year_last):
        return cells
    order = r"\4-\3-\1" if _is_day_first(year_last, column) else r"\4-\1-\3"
    cells = pc.replace_substring_regex(cells, YEAR_LAST, order)
    # Two-digit years run from 1969 to 2068, as in POSIX.
    cells = pc.replace_substring_regex(cells, r"^((?:69|[7-9]\d)-\d)", r"19\1")
    return pc.replace_substring_regex(cells, r"^(\d\d-\d)", r"20\1")


def _is_day_first(cells: pa.Array, column: Column) -> bool:
    parts = pc.extract_regex(cells, YEAR_LAST)
    one, two = (pc.cast(parts.field(part), pa.int8()).to_numpy() for part in ("one", "two"))
    day_first, month_first = (one > 12) & (two <= 12), (two > 12) & (one <= 12)
    if ((one > 31) | (two > 31)).mean() > 0.5:
        return False
    if day_first.any() and month_first.any():
        raise column.error(
            first(cells, day_first),
            f'has the day first, but "{first(cells, month_first)}" has the month first. {AS_ISO}',
        )
    if day_first.any() or month_first.any() or (one == two).all():
        return bool(day_first.any())
    # Nobody who writes dates with dots puts the month first.
    if pc.all(pc.equal(parts.field("mark"), ".")).as_py():
        return True
    problem = f"could have the day or the month first. {AS_ISO}"
    return column.settle(first(cells, one != two), problem)


def _with_one_zone_dropped(cells: pa.Array) -> pa.Array:
    """Times in a single zone keep their clock time; several zones are left to become UTC."""
    ending = rf"(?i)(?P<time>:\d\d(?:\.\d+)?(?: ?[ap]m)?) ?(?P<zone>{ZONE})$"
    zones = pc.unique(pc.extract_regex(cells, ending).field("zone"))
    return pc.replace_substring_regex(cells, ending, r"\1") if len(zones) == 1 else cells
