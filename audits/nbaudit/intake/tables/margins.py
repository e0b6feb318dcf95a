"""Drop the rows that are not data: empty ones, units, repeated headers, totals and notes."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nbaudit.intake.tables.spellings import CURRENCY, MEASURE, is_value

FOOTER_ROWS = 20
UNITS = re.compile(f"{CURRENCY}|{MEASURE}|%")
TOTAL = re.compile(r"((grand )?totals?|sum):?", re.IGNORECASE)
AVERAGE = re.compile(r"(average|mean):?", re.IGNORECASE)
NOTE = re.compile(
    r"```|#|\*|©|\(\d+ rows?\b|(sources?|notes?)\s*:|(generated|exported|downloaded|printed) ",
    re.IGNORECASE,
)


def without_margins(columns: list[pa.Array], header: list[str]) -> list[pa.Array]:
    empty = _rows_equal_to(columns, [""] * len(header))
    keep = ~(empty | _rows_equal_to(columns, header))
    rows = np.flatnonzero(keep)
    if len(rows) > 1 and _is_units_row(columns, rows[0], rows[1]):
        keep[rows[0]] = False
    for row in rows[:0:-1][:FOOTER_ROWS]:
        if not _is_footer(columns, row):
            break
        keep[row] = False
    return columns if keep.all() else [column.filter(keep) for column in columns]


def _rows_equal_to(columns: list[pa.Array], cells: list[str]) -> np.ndarray:
    equal = np.ones(len(columns[0]), dtype=bool)
    for column, cell in zip(columns, cells, strict=True):
        if not equal.any():
            break
        equal &= pc.equal(column, cell).to_numpy(zero_copy_only=False)
    return equal


def _is_units_row(columns: list[pa.Array], row: int, below: int) -> bool:
    """Whether a row holds only units, such as "mm" or "(%)", each above a number."""
    pairs = [(cell, column[below].as_py()) for column in columns if (cell := column[row].as_py())]
    units = [cell.strip("()[]") for cell, _ in pairs]
    return any(UNITS.fullmatch(unit) for unit in units) and all(
        is_value(under) and not is_value(cell) for cell, under in pairs
    )


def _is_footer(columns: list[pa.Array], row: int) -> bool:
    filled = [(column, cell) for column in columns if (cell := column[row].as_py())]
    (column, label), others = filled[0], [cell for _, cell in filled[1:]]
    if len(columns) == 1 or pc.index(column, label).as_py() < row:
        return False
    under_numbers = is_value(column[0].as_py())
    # "Average" is also a rating, so in a complete row under words it is data.
    out_of_place = under_numbers or len(filled) < len(columns)
    if TOTAL.fullmatch(label) or (AVERAGE.fullmatch(label) and out_of_place):
        return all(map(is_value, others))
    is_sentence_under_numbers = " " in label and under_numbers and not is_value(label)
    return not others and (bool(NOTE.match(label)) or is_sentence_under_numbers)
