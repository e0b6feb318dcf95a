"""Read a column of numbers: decimal commas, thousands, currencies, percentages."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nbaudit.intake.tables.grid import Column
from nbaudit.intake.tables.layout import Layout
from nbaudit.intake.tables.spellings import DIGITS, MEASURE, NUMBER

PROBE_CELLS = 200
# A float holds no longer whole number exactly.
EXACT_DIGITS = 15


def matches(cells: pa.Array, pattern: str) -> pa.Array:
    return pc.match_substring_regex(cells, f"^(?:{pattern})$")


def first(cells: pa.Array, where: pa.Array) -> str:
    return str(cells.filter(where)[0].as_py())


def decimal_mark(layout: Layout) -> str | None:
    """The file's decimal mark, as far as its first rows and its separator show it."""
    found = (re.fullmatch(NUMBER, cell) for row in layout.sample[:100] for cell in row.cells[:100])
    shown = set()
    for digits in {match["digits"] for match in found if match}:
        marks = [mark for mark, pattern in DIGITS.items() if re.fullmatch(pattern, digits)]
        if len(marks) == 1 and not re.fullmatch(r"\d+(\.\d{3}){3}", digits):
            shown.update(marks)
    if layout.separator == ",":
        # A quoted "1,2" may as well be a list, so it cannot settle another column.
        return None if shown == {","} else "."
    return shown.pop() if len(shown) == 1 else None


def is_identifier(cells: pa.Array) -> bool:
    """Whether leading zeros would be lost. Two digits, as in a month "07", are a number."""
    with_zero = cells.filter(pc.starts_with(cells, "0"))
    return bool(pc.any(pc.match_substring_regex(with_zero, r"^0(\d\d|[xX])")).as_py())


def plain_numbers(cells: pa.Array, mark: str | None) -> np.ndarray | None:
    """The fast path, for numbers as programs write them."""
    for kind in [pa.int64(), pa.float64()] if mark == "." else [pa.int64()]:
        try:
            # A cast that fails is slow, so try the first cells alone.
            pc.cast(cells[:PROBE_CELLS], kind)
            numbers: np.ndarray = pc.cast(cells, kind).to_numpy(zero_copy_only=False, writable=True)
        except pa.ArrowInvalid:
            continue
        return numbers
    return None


def are_whole(numbers: np.ndarray) -> bool:
    return all(
        (np.abs(part) < 10**EXACT_DIGITS).all() and (part == np.rint(part)).all()
        for part in (numbers[:PROBE_CELLS], numbers)
    )


def loses_digits(cells: pa.Array, numbers: np.ndarray) -> bool:
    if numbers.dtype.kind != "f" or not (np.abs(numbers) >= 10**EXACT_DIGITS).any():
        return False
    return bool(pc.all(matches(cells, r"-?\d+")).as_py())


def written_numbers(cells: pa.Array, column: Column, mark: str | None) -> np.ndarray | None:
    """Cells that all match NUMBER; None if they are no numbers after all, as "1.2.3" is not."""
    parts = pc.extract_regex(cells, f"^{NUMBER}$")
    digits = parts.field("digits")
    mark = _column_mark(cells, digits, column, mark)
    if mark is None:
        return None
    bare = pc.replace_substring_regex(digits, rf"[^\deE+\-{mark}]", "")
    bare = pc.replace_substring(bare, ",", ".")
    values: np.ndarray = pc.cast(bare, pa.float64()).to_numpy()
    around = pc.binary_join_element_wise(parts.field("before"), parts.field("after"), "")
    values = np.where(pc.match_substring_regex(around, "[-−–(]"), -values, values)
    units = pc.replace_substring_regex(around, r"[-−–+()\pZ]", "")
    measured = matches(units, MEASURE)
    if measured.true_count and len(pc.unique(units.filter(pc.not_equal(units, "")))) > 1:
        # "3 months" beside "2 years" names a category.
        return None
    if _unit(cells, units, values, column) == "%":
        # Rounded so that 12.3% is the same float as 0.123.
        values = np.round(values / 100, EXACT_DIGITS)
    return values


def _column_mark(cells: pa.Array, digits: pa.Array, column: Column, mark: str | None) -> str | None:
    point, comma = (matches(digits, DIGITS[each]) for each in ".,")
    if not pc.all(pc.or_(point, comma)).as_py():
        return None
    all_point, all_comma = pc.all(point).as_py(), pc.all(comma).as_py()
    if all_point != all_comma:
        return "." if all_point else ","
    if not all_point:
        raise column.error(
            first(cells, pc.invert(point)),
            f'has a decimal comma, but "{first(cells, pc.invert(comma))}" has a decimal point. '
            "Use one of them throughout the column.",
        )
    marked = pc.match_substring_regex(digits, "[.,]")
    if mark is None and pc.any(marked).as_py():
        has_decimal_comma = column.settle(
            first(cells, marked),
            "could have a decimal mark or a thousands separator. Save the table as .xlsx, or "
            "as comma-separated text with decimal points.",
        )
        return "," if has_decimal_comma else "."
    return mark or "."


def _unit(cells: pa.Array, units: pa.Array, values: np.ndarray, column: Column) -> str:
    """The column's one currency or percent sign. An amount may go without; a percentage may not."""
    written = [unit for unit in pc.unique(units).to_pylist() if unit]
    if not written:
        return ""
    odd = pc.and_(pc.not_equal(units, written[0]), pa.array(values != 0))
    if written[0] != "%":
        odd = pc.and_(odd, pc.not_equal(units, ""))
    if pc.any(odd).as_py():
        raise column.error(
            first(cells, odd),
            f'is not in the same unit as "{first(cells, pc.equal(units, written[0]))}". '
            "Use one unit throughout the column.",
        )
    return str(written[0])
