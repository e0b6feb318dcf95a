"""Find a table's separator and header from its first lines."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from statistics import median_high

from nbaudit.errors import InputError
from nbaudit.intake import limits
from nbaudit.intake.tables.spellings import is_missing, is_value

# A comma comes last: it also occurs inside numbers and names, so it loses a tie.
SEPARATORS = "\t;|,"
SAMPLE_LINES = 200
SAMPLE_CHARACTERS = 500_000


@dataclass(frozen=True)
class Row:
    cells: list[str]
    # The line on which the row ends.
    line: int

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def extent(self) -> int:
        return max((position for position, cell in enumerate(self.cells, 1) if cell), default=0)


@dataclass(frozen=True)
class Layout:
    separator: str
    header: Row
    # Where the text after the header begins.
    body_start: int
    sample: list[Row]


def find_layout(text: str, name: str) -> Layout:
    lines = list(islice(io.StringIO(text[:SAMPLE_CHARACTERS], newline=""), SAMPLE_LINES))
    separator = _separator(lines)
    rows = _rows(lines, separator)
    if not rows:
        raise InputError(f"{name} is empty. Send a table with a header and at least one row.")
    widest = max(len(row.cells) for row in rows)
    limits.check_count(name, widest, limits.MAX_COLUMNS, "columns", "Leave some columns out.")
    header = _header(rows, name)
    body = [row for row in rows if row.line > header.line]
    return Layout(separator, header, sum(map(len, lines[: header.line])), body)


def _rows(lines: list[str], separator: str) -> list[Row]:
    """The rows that hold anything."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows = (Row([cell.strip() for cell in cells], reader.line_num) for cells in reader)
    return [row for row in rows if row.filled]


def _separator(lines: list[str]) -> str:
    if lines and (declared := re.match(r'"?sep=([^\s"]|\t)"?\s*$', lines[0])):
        return declared[1]
    cells = [line.strip() for line in lines if line.strip()]
    if len(cells) > 1 and not set(cells[0]) & set(SEPARATORS) and all(map(is_value, cells[1:])):
        # One column of numbers, in which a comma separates nothing.
        return ";" if "," in "".join(cells) else ","
    split = {mark: _rows(lines, mark) for mark in SEPARATORS}
    shares = {mark: len(_regular(rows)) / max(len(rows), 1) for mark, rows in split.items()}
    enough = max(0.25, 0.6 * max(shares.values()))
    return max(
        (mark for mark in SEPARATORS if shares[mark] >= enough),
        key=lambda mark: (*_plausibility(split[mark]), shares[mark]),
        default=",",
    )


def _regular(rows: list[Row]) -> list[Row]:
    """The rows of the commonest width above one cell."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    usual = max(widths, key=lambda width: (widths[width], width), default=0)
    return [row for row in rows if len(row.cells) == usual]


def _plausibility(rows: list[Row]) -> tuple[bool, bool, float]:
    """The right separator leaves names on top, no quoted cell half cut, and numbers intact."""
    regular = _regular(rows)[:20]
    names, top = regular[0].cells, rows.index(regular[0])
    named = not any(is_value(name) or re.search("[\t;]", name) for name in names)
    data_follows = rows[top : top + len(regular[:4])] == regular[:4]
    cells = [cell for row in regular for cell in row.cells]
    cut_quotes = any(re.search(f'[{SEPARATORS}]"|"[{SEPARATORS}]', cell) for cell in cells)
    return named and data_follows, not cut_quotes, sum(map(is_value, cells)) / len(cells)


def _header(rows: list[Row], name: str) -> Row:
    """The fullest row above the data; titles and notes above it are passed over."""
    rows = [row for row in rows if not re.match("sep=", row.cells[0])] or rows
    lower_half = rows[len(rows) // 2 :]
    extent = median_high(row.extent for row in lower_half)
    filled = median_high(row.filled for row in lower_half)
    wide = [row for row in rows if _spans_table(row, extent, filled)] or rows
    value_columns = _value_columns(lower_half)
    if not value_columns:
        return next((row for row in wide[:3] if row.extent >= extent), wide[0])
    above = []
    for row in wide:
        if _is_data(row, value_columns):
            break
        above.append(row)
    if above:
        return _fullest(above)
    if _numbers_are_names(wide[0]):
        return wide[0]
    raise InputError(
        f"{name} has no header: line {wide[0].line} holds data ({_preview(wide[0])}). "
        "Add a first line that names each column."
    )


def _spans_table(row: Row, extent: int, filled: int) -> bool:
    # pandas and R leave the name of the row labels empty.
    unnamed = not row.cells[0]
    is_comment = row.cells[0].startswith("# ") and len(row.cells) < extent
    return not is_comment and len(row.cells) >= extent - 1 and row.filled + unnamed > filled / 2


def _value_columns(rows: list[Row]) -> list[int]:
    values = Counter(
        position for row in rows[:20] for position, cell in enumerate(row.cells) if is_value(cell)
    )
    return [position for position, count in values.items() if count > len(rows[:20]) / 2]


def _is_data(row: Row, value_columns: list[int]) -> bool:
    cells = [row.cells[position] for position in value_columns if position < len(row.cells)]
    return any(cells) and all(is_value(cell) or is_missing(cell) for cell in cells)


def _fullest(rows: list[Row]) -> Row:
    """Of equally full rows, the first after the last gap: notes end in a gap, units follow."""
    most = max(row.filled for row in rows)
    lines = {row.line for row in rows if row.filled == most}
    return [row for row in rows if row.line in lines and row.line - 1 not in lines][-1]


def _numbers_are_names(row: Row) -> bool:
    """Whether a row names its columns by position, year or date, as wide tables do."""
    values = [cell for cell in row.cells if is_value(cell)]
    if len(values) < 2 or len(set(values)) < len(values):
        return False
    counts_up = any(values == [str(n + first) for n in range(len(values))] for first in (0, 1))
    dated = all(re.fullmatch(r"(19|20)\d\d|\d+[-/]\d+[-/]\d+", cell) for cell in values)
    return counts_up or dated


def _preview(row: Row) -> str:
    return ", ".join(row.cells[:4])[:60]
