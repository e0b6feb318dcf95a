"""The tables that a claim can be about: those read or uploaded, and the notebook's own frames."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.claims.english.lexicon import FUNCTION_WORDS
from nbaudit.claims.english.words import LOOSE, likeness, name_parts
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.parse import LONGEST_SENTENCE
from nbaudit.claims.parsing.vocabulary import Vocabulary
from nbaudit.claims.statements import Statement
from nbaudit.evidence.events import Site

_MOST_HEADERS = 8
_FEWEST_ROWS = 5


@dataclass(eq=False)
class Source:
    frame: pd.DataFrame
    snapshot: int | None = None
    site: Site | None = None
    step: int = 0


@dataclass(eq=False)
class _Header:
    frame: pd.DataFrame
    # For a frame that the notebook made, the words of the columns that it added.
    added: set[str] | None = None

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.frame)

    def bears_on(self, words: list[str]) -> bool:
        if self.added is None:
            return True
        return any(likeness(word, part) >= LOOSE for word in words for part in self.added)


class Sources:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._readings: dict[tuple[str, str], list[Reading]] = {}

    def read(self, statement: Statement) -> Reading:
        """The fullest reading that any table allows; among equals, that of the plainest table."""
        return max(self._by_each_table(statement), key=_fullness)

    def is_named_in(self, text: str) -> bool:
        """Whether the text mentions a column of any table."""
        return any(reading.mentioned for reading in self._by_each_table(Statement(text)))

    def _by_each_table(self, statement: Statement) -> list[Reading]:
        key = (statement.text, statement.previous.text if statement.previous else "")
        if key not in self._readings:
            words = name_parts(statement.text[:LONGEST_SENTENCE])
            headers = [one for one in self._headers if statement.given or one.bears_on(words)]
            self._readings[key] = [statement.read(header.vocabulary) for header in headers]
        return self._readings[key]

    def holding(self, columns: list[str]) -> Iterator[Source]:
        """Each table with all of these columns: the notebook's latest first, the files last."""
        seen = set()
        for _, snapshot, event in reversed(self._case.frames()):
            keys = dict(zip(snapshot.names or [], snapshot.column_keys, strict=False))
            contents = tuple(keys.get(name) for name in columns)
            if None not in contents and contents not in seen and snapshot.rows >= _FEWEST_ROWS:
                seen.add(contents)
                yield Source(snapshot.frame, snapshot.id, event.site, event.step)
        for table in self._case.tables:
            if set(columns) <= set(table.frame.columns):
                yield Source(table.frame, table.snapshot, table.site)

    @cached_property
    def _headers(self) -> list[_Header]:
        tables = {tuple(table.frame.columns): table.frame for table in reversed(self._case.tables)}
        headers = [_Header(frame) for frame in reversed(tables.values())][:_MOST_HEADERS]
        known = {name for names in tables for name in names}
        for _, snapshot, _ in reversed(self._case.frames()):
            added = set(snapshot.names or []) - known
            if added and snapshot.rows >= _FEWEST_ROWS and len(headers) < 2 * _MOST_HEADERS:
                words = {part for name in added for part in name_parts(name)} - FUNCTION_WORDS
                headers.append(_Header(snapshot.frame, words if tables else None))
                known |= added
        return headers or [_Header(pd.DataFrame())]


def _fullness(reading: Reading) -> tuple[bool, int, bool]:
    return not reading.problem, len(reading.columns()), bool(reading.candidates)


@lru_cache(maxsize=1)
def sources_of(case: Case) -> Sources:
    return Sources(case)
