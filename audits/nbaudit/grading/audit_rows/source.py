"""The text of an analysis, in which a row's evidence must be found."""

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal

from nbaudit.grading.answers import Answer
from nbaudit.grading.figures import LONGEST_LINE, figures_in
from nbaudit.grading.text import plain, sentences, stems
from nbaudit.notebook import Cell, Notebook, printed_text

# From each end of a cell's output: results come first or last, and logs between.
PRINTED_LINES = 200
_FENCED = re.compile(r"^[> ]*```.*?\n(.*?)^[> ]*```", re.M | re.S)


@dataclass(frozen=True)
class Passage:
    """A line of code or output, or a sentence."""

    kind: Literal["code", "output", "prose"]
    text: str
    cell: int | None = None
    line: int | None = None

    @cached_property
    def numbers(self) -> list[float]:
        return [abs(quoted.figure.value) for quoted in figures_in(self.text)]

    @cached_property
    def plain(self) -> str:
        return plain(self.text)

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(stems(self.text))


@dataclass
class Source:
    passages: list[Passage] = field(default_factory=list)
    # Results that the student may have worked out about the analysis. Only numbers are sought here.
    worked_out: list[Passage] = field(default_factory=list)
    # The highest number by which a cell could be cited.
    last_cell: int = 0

    @cached_property
    def code(self) -> list[Passage]:
        return [passage for passage in self.passages if passage.kind == "code"]

    @cached_property
    def text(self) -> str:
        return " ".join(passage.plain for passage in self.passages if passage.plain)

    def around(self, passage: Passage) -> list[Passage]:
        """A line of code with its neighbours, since statements span lines."""
        if passage.line is None:
            return [passage]
        return [
            other
            for other in self.code
            if other.cell == passage.cell and abs((other.line or 0) - passage.line) <= 1
        ]


def own_passages(answers: list[Answer]) -> list[Passage]:
    cells = [cell for answer in answers for cell in answer.code if cell.number not in answer.copied]
    prose = [line.text for answer in answers for line in answer.prose]
    # An audit table cannot be its own evidence, but a log of prompts can.
    prose += [
        entry
        for answer in answers
        for row in answer.rows
        if row.header and "evidence" not in plain(" ".join(row.header))
        for entry in row.entries
    ]
    # Students cite their own run, whose numbers differ from the re-run's if the code is unseeded.
    outputs = printed(cells) + printed(cells, saved=True)
    return _code(cells) + outputs + [p for text in prose for p in _prose(text)]


def reference_passages(starter: Notebook | None, reference: Notebook | None) -> list[Passage]:
    """The reference as it ran, and as the starter quotes and discusses it."""
    cells = reference.of_kind("code") if reference else []
    prose = [c for book in (starter, reference) if book for c in book.of_kind("markdown")]
    return [*_with_prose((*_code(cells), *printed(cells)), tuple(cell.source for cell in prose))]


@lru_cache(maxsize=8)
def _with_prose(run: tuple[Passage, ...], prose: tuple[str, ...]) -> list[Passage]:
    """A whole class shares these passages, and with them what each has worked out of its text."""
    passages = [*run]
    for text in prose:
        for listing in _FENCED.findall(text):
            lines = enumerate(listing.splitlines(), start=1)
            passages += [Passage("code", line.lstrip("> "), None, number) for number, line in lines]
        unquoted = re.sub(r"^[> ]+", "", _FENCED.sub("", text), flags=re.M)
        passages += [p for block in unquoted.split("\n\n") for p in _prose(block)]
    return passages


def printed(cells: list[Cell], *, saved: bool = False) -> list[Passage]:
    passages = []
    for cell in cells:
        lines = printed_text(cell.saved_outputs if saved else cell.outputs).splitlines()
        del lines[PRINTED_LINES:-PRINTED_LINES]
        passages += [Passage("output", line[:LONGEST_LINE], cell.number) for line in lines]
    return passages


def _code(cells: list[Cell]) -> list[Passage]:
    return [
        Passage("code", text[:LONGEST_LINE], cell.number, number)
        for cell in cells
        for number, text in enumerate(cell.source.splitlines(), start=1)
    ]


def _prose(text: str) -> list[Passage]:
    return [Passage("prose", sentence) for sentence in sentences(" ".join(text.split()))]
