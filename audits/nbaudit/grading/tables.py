"""Markdown tables, as students really type them."""

import re
from dataclasses import dataclass

# An entry runs to the next bar that is neither escaped nor inside backticks.
_ENTRY = re.compile(r"((?:`[^`]*`|\\\||[^|])*)\|")


@dataclass
class Row:
    cell: int
    line: int
    entries: list[str]
    header: list[str]
    # The last line of prose above the table, which may say what the table is about.
    caption: str


def is_row(line: str) -> bool:
    return line.lstrip().startswith("|") or (line.count("|") >= 2 and len(split_row(line)) >= 3)


def split_row(line: str) -> list[str]:
    text = line.strip().removeprefix("|")
    entries = _ENTRY.findall(text if text.endswith("|") else text + "|")
    return [re.sub(r"<br\s*/?>", " ", entry).replace("\\|", "|").strip() for entry in entries]


def read_rows(cell: int, lines: list[str]) -> tuple[list[Row], set[int]]:
    """The body rows of a cell's tables, and the numbers of all the lines that tables take up."""
    rows: list[Row] = []
    taken: set[int] = set()
    header: list[str] = []
    caption = ""
    index = 0
    while index < len(lines):
        end = _end_of_row(lines, index, len(header))
        text = " ".join(lines[index:end])
        if not is_row(text):
            caption = text.strip() or caption
        else:
            taken.update(range(index + 1, end + 1))
            if end < len(lines) and _is_rule(lines[end]):
                header = split_row(text)
            elif not _is_rule(text):
                rows.append(Row(cell, index + 1, split_row(text), header, caption))
        index = end
    return rows, taken


def _is_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|:- \t")


def _end_of_row(lines: list[str], start: int, width: int) -> int:
    """A row that is short of entries goes on over the next lines: its writer pressed Enter."""
    end = start + 1
    if not lines[start].lstrip().startswith("|"):
        return end
    while end < len(lines) and lines[end].strip() and not lines[end].lstrip().startswith("|"):
        text = " ".join(lines[start:end])
        closed = text.rstrip().endswith("|") and len(split_row(text)) >= width
        if closed or not any("|" in line for line in lines[end : end + 3]):
            break
        end += 1
    return end
