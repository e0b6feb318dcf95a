"""The tables that a claim can be about: those read or uploaded, and the notebook's own frames."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.claims.meaning import Reading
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


class Sources:
    def __init__(self, case: Case) -> None:
        self._case = case

    def read(self, statement: Statement) -> Reading:
        """The fullest reading that any table allows; among equals, that of the plainest table."""
        readings = [statement.read(vocabulary) for vocabulary in self._vocabularies]
        return max(
            readings,
            key=lambda reading: (
                not reading.problem,
                len(reading.columns()),
                bool(reading.candidates),
            ),
        )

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
    def _vocabularies(self) -> list[Vocabulary]:
        frames = [table.frame for table in self._case.tables[:_MOST_HEADERS]]
        known = {name for frame in frames for name in frame.columns}
        for _, snapshot, _ in reversed(self._case.frames()):
            adds_names = not known.issuperset(snapshot.names or [])
            if adds_names and snapshot.rows >= _FEWEST_ROWS and len(frames) < 2 * _MOST_HEADERS:
                frames.append(snapshot.frame)
                known.update(snapshot.names or [])
        return [Vocabulary(frame) for frame in frames or [pd.DataFrame()]]


@lru_cache(maxsize=1)
def sources_of(case: Case) -> Sources:
    return Sources(case)
