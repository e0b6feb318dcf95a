"""Tells what staff wrote from what a student added."""

import re
from functools import lru_cache

from rapidfuzz import fuzz, process

from nbaudit.grading.tables import is_row, split_row
from nbaudit.grading.text import plain, runs_of, words
from nbaudit.notebook import Notebook

# This many words in the starter's order are the starter's, however the lines were re-wrapped.
RUN = 5
RETYPED_SIMILARITY = 88
# A shorter line can differ from the starter's by its whole answer and still look alike.
RETYPED_MIN_LENGTH = 30
LONGEST_PROMPT = 1500
_BLANK_TO_FILL = re.compile(r"_{3}|\\_\\_|\.{3}|…")
_STOP = re.compile(r"[*_:?.)\]]+")


def starter_text(starter: Notebook) -> "StarterText":
    prose = tuple(cell.source for cell in starter.cells if cell.kind != "code")
    return _read_once(prose, tuple(cell.source for cell in starter.of_kind("code")))


@lru_cache(maxsize=8)
def _read_once(prose: tuple[str, ...], code: tuple[str, ...]) -> "StarterText":
    return StarterText(prose, code)


class StarterText:
    def __init__(self, prose: tuple[str, ...], code: tuple[str, ...]) -> None:
        self.untouched = frozenset(prose)
        lines = [line for source in prose for line in source.splitlines()]
        self.cells = {plain(source) for source in prose}
        self._lines = {plain(line) for line in lines}
        self._long_lines = [
            plain(line)
            for line in lines
            if len(plain(line)) >= RETYPED_MIN_LENGTH and not _BLANK_TO_FILL.search(line)
        ]
        self._runs = {run for source in prose for run in runs_of(RUN, words(source))}
        self._entries = {plain(e) for line in lines if is_row(line) for e in split_row(line)}
        self._code = {"".join(line.split()) for source in code for line in source.splitlines()}

    def own_prose(self, lines: list[str]) -> list[str]:
        """Each line of a cell with the starter's text taken out: empty if it was all staff's."""
        stream = [word for line in lines for word in words(line)]
        known = [False] * len(stream)
        for start, run in enumerate(runs_of(RUN, stream)):
            if run in self._runs:
                known[start : start + RUN] = [True] * RUN
        own, start = [], 0
        for line in lines:
            end = start + len(words(line))
            own.append("" if all(known[start:end]) else self._own_line(line))
            start = end
        return own

    def is_code(self, line: str) -> bool:
        return not words(line) or "".join(line.split()) in self._code

    def is_prose(self, line: str) -> bool:
        return not words(line) or plain(line) in self._lines

    def is_entry(self, entry: str) -> bool:
        """Whether a table's entry was filled in by staff."""
        return not words(entry) or plain(entry) in self._entries

    def _own_line(self, line: str) -> str:
        # A placeholder survives a change of its cell's type.
        if self.is_prose(line) or self.is_code(line):
            return ""
        if (rest := self._after_starter_line(line)) is not None:
            return "" if self.is_prose(rest) else rest
        retyped = process.extractOne(
            plain(line), self._long_lines, scorer=fuzz.ratio, score_cutoff=RETYPED_SIMILARITY
        )
        return "" if retyped else line.strip()

    def _after_starter_line(self, line: str) -> str | None:
        """What was typed straight after a prompt or a placeholder, on its line."""
        for stop in reversed(list(_STOP.finditer(line[:LONGEST_PROMPT]))):
            if (head := plain(line[: stop.start()])) and head in self._lines:
                return line[stop.end() :].strip()
        return None
