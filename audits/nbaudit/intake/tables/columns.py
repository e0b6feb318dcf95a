"""Decide what each column holds, and which of its cells are missing."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from nbaudit.intake.tables import numbers
from nbaudit.intake.tables.dates import numbered_dates, written_dates
from nbaudit.intake.tables.grid import Column
from nbaudit.intake.tables.spellings import DATE, MISSING, NUMBER, WITHHELD
from nbaudit.intake.tables.words import with_nulls, words

# A few odd cells among many different numbers or dates are slips, not categories.
MOST_SLIPS = 3
MOST_SLIP_SHARE = 0.05
FEWEST_DISTINCT_VALUES = 10


def typed_columns(columns: list[Column]) -> dict[str, pd.Series]:
    mark = numbers.decimal_mark(columns[0].grid.layout)
    values = {column.name: _values(column, mark) for column in columns}
    gaps = {
        spelling
        for column in columns
        if (series := values[column.name]) is not None and series.hasnans
        for spelling in pc.unique(column.cells.filter(series.isna().to_numpy())).to_pylist()
    }
    return {
        column.name: words(column.cells, gaps) if series is None else _narrowed(series, column.name)
        for column, series in zip(columns, values.values(), strict=True)
    }


def _narrowed(values: pd.Series, name: str) -> pd.Series:
    if values.dtype.kind not in "if":
        return values
    dates = numbered_dates(values, name)
    if dates is not None:
        return dates
    whole = values.dtype.kind == "f" and numbers.are_whole(values.to_numpy())
    return values.astype(np.int64) if whole else values


def _values(column: Column, mark: str | None) -> pd.Series | None:
    """The column as numbers, dates or booleans; None if it holds words or identifiers."""
    if numbers.is_identifier(column.cells):
        return None
    cells = with_nulls(column.cells, {"", "NA"})
    plain = numbers.plain_numbers(cells, mark)
    if plain is not None:
        return None if numbers.loses_digits(cells, plain) else pd.Series(plain, copy=False)
    coded = column.cells.dictionary_encode()
    rows = np.bincount(coded.indices.to_numpy(), minlength=len(coded.dictionary))
    spellings = _without_slips(coded.dictionary, rows, column, mark)
    present = ~_is_missing(spellings)
    distinct = _distinct_values(spellings.filter(present), column, mark)
    if distinct is None:
        return None
    by_spelling = pd.Series(distinct, np.flatnonzero(present)).reindex(range(len(spellings)))
    return by_spelling.take(coded.indices.to_numpy()).reset_index(drop=True)


def _distinct_values(cells: pa.Array, column: Column, mark: str | None) -> np.ndarray | None:
    if not len(cells):
        return None
    if pc.all(numbers.matches(cells, "(?i:true|false)")).as_py():
        return np.asarray(pc.cast(cells, pa.bool_()))
    if _all_match(cells, DATE):
        return written_dates(cells, column)
    values = numbers.plain_numbers(cells, mark)
    if values is None and _all_match(cells, NUMBER):
        values = numbers.written_numbers(cells, column, mark)
    if values is None or numbers.loses_digits(cells, values.astype(float)):
        return None
    return values


def _without_slips(cells: pa.Array, rows: np.ndarray, column: Column, mark: str | None) -> pa.Array:
    """One reading leaves a slip empty, and the other gives it one of the column's values."""
    present = ~_is_missing(cells)
    filled = cells.filter(present)
    if numbers.plain_numbers(filled, mark) is not None:
        return cells
    for pattern, what in ((DATE, "a date"), (NUMBER, "a number")):
        if numbers.matches(filled[: numbers.PROBE_CELLS], pattern).false_count > MOST_SLIPS:
            continue
        sound = np.asarray(numbers.matches(cells, pattern))
        odd = present & ~sound
        are_rare = rows[odd].sum() <= max(1, MOST_SLIP_SHARE * rows[present].sum())
        if 0 < odd.sum() <= MOST_SLIPS and sound.sum() >= FEWEST_DISTINCT_VALUES and are_rare:
            fix = "Correct it, or leave the cell empty."
            problem = f"is not {what}, unlike the rest of the column. {fix}"
            is_empty = column.settle(numbers.first(cells, odd), problem)
            return pc.if_else(odd, "" if is_empty else numbers.first(cells, sound), cells)
    return cells


def _all_match(cells: pa.Array, pattern: str) -> bool:
    parts = (cells[: numbers.PROBE_CELLS], cells)
    return not any(numbers.matches(part, pattern).false_count for part in parts)


def _is_missing(cells: pa.Array) -> np.ndarray:
    lower = pc.utf8_lower(cells)
    listed = pc.is_in(lower, pa.array(sorted(MISSING)))
    return np.asarray(pc.or_(listed, numbers.matches(lower, WITHHELD)))
