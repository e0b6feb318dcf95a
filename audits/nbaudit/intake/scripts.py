"""Split a .py script into cells at the markers that editors and exporters write."""

import ast
import re
import warnings
from pathlib import Path

from nbaudit.intake import limits
from nbaudit.intake.text import decode
from nbaudit.notebook import Cell

MARKER = re.compile(r"# ?%%(\s|$)|# In ?\[[ \d]*\]:|# COMMAND -{5}")
MARKDOWN_MARKER = re.compile(r"\[(markdown|md)\]")


def script_cells(path: Path, name: str) -> list[Cell]:
    """A script without markers is one cell, so its line numbers are those of the file."""
    lines = re.split(r"\r\n|\r|\n", decode(path.read_bytes()))
    inside_statements = _continuation_lines("\n".join(lines))
    sections: list[tuple[str, list[str]]] = [("", [])]
    for number, line in enumerate(lines, 1):
        if MARKER.match(line) and number not in inside_statements:
            sections.append((line, []))
        else:
            sections[-1][1].append(line)
    filled = [(marker, body) for marker, body in sections if "".join(body).strip()]
    limits.check_count(name, len(filled), limits.MAX_CELLS, "cells", "Send a shorter script.")
    return [_cell(number, *section) for number, section in enumerate(filled, 1)]


def _continuation_lines(source: str) -> set[int]:
    """Lines within a function, loop or string, where a split would break working code."""
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # Magics are not Python, and a real mistake is reported when its cell runs.
        return set()
    return {line for node in statements for line in range(node.lineno, node.end_lineno or 0)}


def _cell(number: int, marker: str, body: list[str]) -> Cell:
    if MARKDOWN_MARKER.search(marker):
        text = "\n".join(re.sub("^# ?", "", line) for line in body)
        return Cell(number, "markdown", text.strip().strip('"').strip())
    return Cell(number, "code", "\n".join(body).rstrip())
