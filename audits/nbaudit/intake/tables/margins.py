"""Drop the rows that are not data: empty ones, repeated headers, and totals or notes below."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nbaudit.intake.tables.spellings import is_value

FOOTER_ROWS = 20
SUMMARY = re.compile(r"(grand )?totals?:?|sum:?|average:?|mean:?", re.IGNORECASE)
NOTE = re.compile(
    r"#|\*|©|\(\d+ rows?\b|(sources?|notes?)\s*:|(generated|exported|downloaded|printed) ",
    re.IGNORECASE,
)


def without_margins(columns: list[pa.Array], header: list[str]) -> list[pa.Array]:
    empty = _rows_equal_to(columns, [""] * len(header))
    keep = ~(empty | _rows_equal_to(columns, header))
    for row in np.flatnonzero(keep)[:0:-1][:FOOTER_ROWS]:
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


def _is_footer(columns: list[pa.Array], row: int) -> bool:
    filled = [(column, cell) for column in columns if (cell := column[row].as_py())]
    (column, label), others = filled[0], [cell for _, cell in filled[1:]]
    if len(columns) == 1 or pc.index(column, label).as_py() < row:
        return False
    if SUMMARY.fullmatch(label):
        return all(map(is_value, others))
    is_sentence_under_numbers = " " in label and is_value(column[0].as_py()) and not is_value(label)
    return not others and (bool(NOTE.match(label)) or is_sentence_under_numbers)
