"""Cut a table's file into named columns of trimmed text."""

import csv
import gzip
import io
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from nbaudit.errors import InputError
from nbaudit.intake import limits
from nbaudit.intake.tables.layout import Layout, find_layout
from nbaudit.intake.tables.margins import without_margins
from nbaudit.intake.tables.workbooks import workbook_text
from nbaudit.intake.text import decode

BLOCK_BYTES = 16 * limits.MB
# Fixed-width exports fill out their cells with NULs.
PADDING = re.compile(r'(?<!\0)\0++(?=[,;|"\t\r\n])')


@dataclass(frozen=True)
class Grid:
    name: str
    text: str
    layout: Layout

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each row below the header with the line on which it starts. Slow, but exact."""
        body = io.StringIO(self.text[self.layout.body_start :], newline="")
        reader = csv.reader(body, delimiter=self.layout.separator, skipinitialspace=True)
        start = self.layout.header.line + 1
        for cells in reader:
            yield start, cells
            start = self.layout.header.line + reader.line_num + 1


class Unclear(InputError):
    """A column can be read in two ways, and the file does not say which is meant."""


@dataclass(frozen=True)
class Column:
    name: str
    cells: pa.Array
    position: int
    grid: Grid
    # Which way to read it if it is unclear. None refuses to guess.
    guess: bool | None = None

    def error(self, value: str, problem: str) -> InputError:
        return InputError(self._message(value, problem))

    def settle(self, value: str, problem: str) -> bool:
        """Choose between two readings of `value`."""
        if self.guess is None:
            raise Unclear(self._message(value, problem))
        return self.guess

    def _message(self, value: str, problem: str) -> str:
        """It names the line on which `value` first stands in this column."""
        line = next(
            (
                line
                for line, cells in self.grid.rows()
                if value in (cell.strip() for cell in cells[self.position : self.position + 1])
            ),
            self.grid.layout.header.line + 1,
        )
        place = f'{self.grid.name}, line {line}, column "{self.name}"'
        return f'{place}: "{value[:60]}" {problem}'


def read_columns(path: Path, name: str) -> list[Column]:
    text = _file_text(path, name)
    csv.field_size_limit(limits.MAX_UNPACKED_BYTES)
    grid = Grid(name, text, find_layout(text, name))
    size = max(text.count("\n"), text.count("\r")) * len(grid.layout.header.cells)
    limits.check_count(name, size, limits.MAX_TABLE_CELLS, "cells", "Send fewer rows or columns.")
    cells = _split_regular(grid) or _split_irregular(grid)
    header = grid.layout.header.cells
    cells = without_margins([pc.utf8_trim_whitespace(column) for column in cells], header)
    if not len(cells[0]):
        raise InputError(f"{name} has a header but no rows. Send the table with its data.")
    return [
        Column(title, cells[position], position, grid)
        for position, title in enumerate(_names(header))
        if header[position] or pc.any(pc.not_equal(cells[position], "")).as_py()
    ]


def _file_text(path: Path, name: str) -> str:
    data = path.read_bytes()
    if data.startswith(b"PK\x03\x04"):
        return workbook_text(path, name)
    if data.startswith(b"\x1f\x8b"):
        try:
            with gzip.open(path) as file:
                data = file.read(limits.MAX_UNPACKED_BYTES + 1)
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise InputError(f"{name} is damaged or cut off. Compress it again.") from error
    limits.check_size(name, len(data), limits.MAX_UNPACKED_BYTES, "when unpacked", "Send less.")
    text = decode(data).rstrip("\x1a\0")
    if "\0" in text:
        text = PADDING.sub("", text)
    if "\0" in text:
        raise InputError(f"{name} is not a text table. Save it as .csv (UTF-8) or .xlsx.")
    return text


def _split_regular(grid: Grid) -> list[pa.Array] | None:
    """Arrow's fast reader, for a file whose rows all match the header."""
    layout = grid.layout
    body = grid.text[layout.body_start :]
    if '"' in body and (body.count('"') % 2 or f'{layout.separator} "' in body):
        return None
    names = [str(position) for position in range(len(layout.header.cells))]
    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader(body.encode()),
            pyarrow.csv.ReadOptions(use_threads=False, block_size=BLOCK_BYTES, column_names=names),
            pyarrow.csv.ParseOptions(delimiter=layout.separator, newlines_in_values=True),
            pyarrow.csv.ConvertOptions(
                check_utf8=False, column_types=dict.fromkeys(names, pa.string())
            ),
        )
    except pa.ArrowInvalid:
        return None
    columns = [column.combine_chunks() for column in table.columns]
    if '"' in body and any(pc.any(pc.match_substring(c, "\n")).as_py() for c in columns):
        return None
    return columns


def _split_irregular(grid: Grid) -> list[pa.Array]:
    """Row by row, allowing for empty cells left off or added at the end of a line."""
    width = len(grid.layout.header.cells)
    rows = [(line, cells) for line, cells in grid.rows() if cells]
    for line, cells in rows:
        _check_row(grid, line, cells)
    _check_last_row(grid, rows)
    return [
        pa.array([cells[at] if at < len(cells) else "" for _, cells in rows], pa.string())
        for at in range(width)
    ]


def _check_row(grid: Grid, line: int, cells: list[str]) -> None:
    width, separator = len(grid.layout.header.cells), grid.layout.separator
    if extra := "".join(cells[width:]).strip():
        raise InputError(
            f"{grid.name}, line {line}: there are {len(cells)} cells, but the header names "
            f'{width}; the extra is "{extra[:60]}". Put double quotes around any value that holds '
            f"{separator!r}, or name the extra column."
        )
    for cell in cells:
        swallowed = cell.splitlines()[1:]
        if width > 1 and swallowed and _are_rows(swallowed, separator, width):
            raise _unclosed_quote(grid, line, cell)


def _unclosed_quote(grid: Grid, line: int, cell: str) -> InputError:
    return InputError(
        f'{grid.name}, line {line}: the quote before "{cell.splitlines()[0][:40]}" is not closed. '
        "Close or remove it; if the file is cut off there, send the whole file."
    )


def _are_rows(lines: list[str], separator: str, width: int) -> bool:
    """Whether lines inside one cell are really rows of the table."""
    whole = sum(line.count(separator) == width - 1 for line in lines)
    return whole >= 2 and whole >= 0.8 * (len(lines) - 1) and whole * (width - 1) >= 6


def _check_last_row(grid: Grid, rows: list[tuple[int, list[str]]]) -> None:
    width = len(grid.layout.header.cells)
    if not rows:
        return
    line, last = rows[-1]
    if last[-1].strip('"\r\n') and grid.text.endswith('"' + last[-1].replace('"', '""')):
        raise _unclosed_quote(grid, line, last[-1])
    if len(rows) < 2 or grid.text.endswith(("\n", "\r")):
        return
    if 1 < len(last) < width and all(len(cells) >= width for _, cells in rows[:-1]):
        raise InputError(
            f"{grid.name} looks cut off: line {line}, its last, has {len(last)} of {width} cells. "
            "Send the whole file, or complete that line."
        )


def _names(header: list[str]) -> list[str]:
    """Distinct names. No repeat keeps the bare name, so none is picked by accident."""
    names = [
        unicodedata.normalize("NFC", re.sub(r"\s+", " ", cell)).strip("\ufeff\u200b")
        or f"Unnamed: {position}"
        for position, cell in enumerate(header)
    ]
    counts = Counter(names)
    return [
        title if counts[title] == 1 else f"{title} (column {position})"
        for position, title in enumerate(names, 1)
    ]
