"""The tables that a claim can be about: those read or uploaded, and the notebook's own frames."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.claims.english.lexicon import FUNCTION_WORDS
from nbaudit.claims.english.words import name_parts, stem, synonyms
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.assembly import NO_CLAIM, NOT_CHECKED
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
    # For a frame that the notebook made, the stems in the names of the columns that it added.
    added: set[str] | None = None

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary.of(self.frame)

    def bears_on(self, text: str, is_prose: bool) -> bool:
        if self.added is None:
            return not is_prose or bool(self.vocabulary.names_in(text))
        return any(synonyms(word) & self.added for word in name_parts(text))


class Sources:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._readings: dict[tuple[str, str, bool], Reading] = {}

    def read(self, statement: Statement) -> Reading:
        """The surest reading that any table allows; among equals, that of the plainest table."""
        key = (
            statement.text,
            statement.previous.text if statement.previous else "",
            statement.is_prose,
        )
        if key not in self._readings:
            self._readings[key] = max(self._by_each_table(statement), key=_sureness)
        return self._readings[key]

    def _by_each_table(self, statement: Statement) -> Iterator[Reading]:
        """A sentence that is no claim about one table is none about the others."""
        text = statement.text[:LONGEST_SENTENCE]
        headers = [
            one
            for one in self._headers
            if statement.given or one.bears_on(text, statement.is_prose)
        ]
        if not headers and not any(map(str.isdigit, text)):
            yield Reading(problem=NO_CLAIM)
            return
        for header in headers or self._headers[:1]:
            yield (reading := statement.read(header.vocabulary))
            if reading.problem in NOT_CHECKED.values():
                return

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
                parts = {part for name in added for part in name_parts(name)} - FUNCTION_WORDS
                words = set(map(stem, parts))
                headers.append(_Header(snapshot.frame, words if tables else None))
                known |= added
        return headers or [_Header(pd.DataFrame())]


def _sureness(reading: Reading) -> tuple[bool, int, float, bool]:
    confidence = 0 if reading.problem else round(reading.confidence, 1)
    return not reading.problem, len(reading.columns()), confidence, bool(reading.candidates)


@lru_cache(maxsize=1)
def sources_of(case: Case) -> Sources:
    return Sources(case)
