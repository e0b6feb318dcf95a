"""Turn an .xlsx workbook into comma-separated text, so that one reader serves both."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nbaudit.errors import InputError
from nbaudit.intake import limits
from nbaudit.intake.archives import open_zip

Sheet = list[list[str]]


def workbook_text(path: Path, name: str) -> str:
    with open_zip(path, name):
        try:
            sheets = dict(_visible_sheets(path, name))
        except (KeyError, IndexError, TypeError, SyntaxError, OSError) as error:
            raise InputError(f"{name} is a damaged workbook. Save the table as .csv.") from error
    text = io.StringIO()
    csv.writer(text).writerows(_only_table(sheets, name))
    return text.getvalue()


def _visible_sheets(path: Path, name: str) -> Iterator[tuple[str, Sheet]]:
    # Imported here because it takes longer than reading most CSV files does.
    import openpyxl

    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        workbook = openpyxl.load_workbook(file, read_only=True, data_only=True)
        for sheet in workbook.worksheets:
            if sheet.sheet_state == "visible":
                yield sheet.title, _rows(sheet, name)


def _rows(sheet: Any, name: str) -> Sheet:
    # The size that a sheet declares is often wrong.
    sheet.reset_dimensions()
    rows, cells = [], 0
    for row in sheet.iter_rows():
        texts = [_cell_text(cell) for cell in row]
        cells += len(texts) + 1
        limits.check_count(name, cells, limits.MAX_TABLE_CELLS, "cells", "Send fewer rows.")
        while texts and not texts[-1]:
            texts.pop()
        rows.append(texts)
    return rows


def _cell_text(cell: Any) -> str:
    if cell.value is None:
        return ""
    # An identifier typed as a number keeps its zeros in the cell's format.
    if type(cell.value) is int and re.fullmatch("00+", cell.number_format):
        return str(cell.value).zfill(len(cell.number_format))
    return str(cell.value).removesuffix(" 00:00:00")


def _only_table(sheets: dict[str, Sheet], name: str) -> Sheet:
    """The sheet that holds the data, beside any that hold notes."""
    filled = {title: rows for title, rows in sheets.items() if any(rows)}
    tables = {
        title: rows for title, rows in filled.items() if sum(len(row) > 1 for row in rows) > 1
    } or filled
    if len(tables) > 1:
        raise InputError(
            f"{name} has several sheets with data: {', '.join(tables)}. "
            "Save the one to use as .csv and send that."
        )
    return next(iter(tables.values()), [])
