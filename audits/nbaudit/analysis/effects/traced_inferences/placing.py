"""Finds the rows of a table that a test's samples were taken from."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import as_floats
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.traced_inferences.tables import MAX_COLUMNS, Table
from nbaudit.evidence.snapshot import Snapshot

MAX_TABLES = 14
FEW_LEVELS = 12


@dataclass(frozen=True)
class Place:
    table: Table
    positions: Any
    # None when the sample was computed from the rows and is no column of theirs.
    column: Any = None


class Placer:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._tables: dict[int, Table] = {}
        self._frames = [(event.number, snapshot.id) for _, snapshot, event in case.frames()]

    def table(self, snapshot: int) -> Table:
        if snapshot not in self._tables:
            self._tables[snapshot] = Table(self._case.evidence[snapshot], self._case)
        return self._tables[snapshot]

    def recent(self, before: int) -> list[Table]:
        """The frames made before an event, the newest first, and then the files read."""
        made = [snapshot for number, snapshot in reversed(self._frames) if number < before]
        files = [
            event["table"] for event in self._case.evidence.of("read") if event.number < before
        ]
        found = dict.fromkeys([*made[:MAX_TABLES], *made[-2:], *files[-3:]])
        return [self.table(snapshot) for snapshot in found if snapshot is not None]

    def place(self, samples: list[Snapshot], before: int) -> list[Place | None]:
        """In one table if any holds them all, else each where it can be found."""
        read = self._read_for(samples)
        tables = list(dict.fromkeys(read + self.recent(before)))
        # The nearest table is searched every way first: an older one may hold the same labels.
        tries = [(_by_value, read[:1]), (_by_label, tables), (_by_value, tables), (_computed, read)]
        for finder, among in tries:
            for table in among:
                places = _all_in(table, samples, finder)
                if places:
                    return places
        if len(samples) == 1:
            return [None]
        return [self.place([sample], before)[0] for sample in samples]

    def whole(self, sample: Snapshot) -> Place:
        """A sample that came from no table, as a table of its own."""
        return Place(self.table(sample.id), np.arange(sample.rows))

    def place_in(self, table: Table, sample: Snapshot) -> Place | None:
        return _computed(table, sample) or _by_value(table, sample)

    def place_rows(self, sample: Snapshot, before: int) -> Place | None:
        """By its index or length alone, for a column of labels or flags."""
        tables = self._read_for([sample]) + self.recent(before)
        return next(filter(None, (_computed(table, sample) for table in tables)), None)

    def _read_for(self, samples: list[Snapshot]) -> list[Table]:
        """What the code that made the samples could read, nearest first and frames first."""
        found = [sample.id for sample in samples]
        for snapshot in found:
            if len(found) < 4 * MAX_TABLES:
                found += [
                    one for one in self._case.lineage.reads(snapshot)[::-1] if one not in found
                ]
        read = [self._case.evidence[snapshot] for snapshot in found[len(samples) :]]
        read = [one for one in read if one.form != "sparse" and one.width]
        read.sort(key=lambda one: one.form != "frame")
        return [self.table(snapshot.id) for snapshot in read[:MAX_TABLES]]


def _all_in(table: Table, samples: list[Snapshot], finder: Any) -> list[Place | None]:
    places: list[Place | None] = []
    for sample in samples:
        fits = 0 < sample.rows <= table.snapshot.rows
        place = finder(table, sample) if fits else None
        if place is None:
            return []
        places.append(place)
    return places


def _labelled_rows(table: Table, sample: Snapshot) -> Any:
    """The rows that the sample's index, or else its length, points to."""
    whole = table.snapshot
    if sample.rows == whole.rows and sample.index_keys in ([], whole.index_keys):
        return np.arange(whole.rows)
    if not sample.labelled or sample.index_names != whole.index_names or not whole.index.is_unique:
        return None
    positions = whole.index.get_indexer(sample.index)
    return positions if (positions >= 0).all() else None


def _holders(table: Table, sample: Snapshot) -> list[Any]:
    """The numeric columns, with the one of the sample's own name first."""
    return sorted(table.numbers, key=lambda name: [name] != sample.names)


def _same(first: Any, second: Any) -> bool:
    return bool(np.array_equal(first, second, equal_nan=True))


def _by_label(table: Table, sample: Snapshot) -> Place | None:
    positions = _labelled_rows(table, sample)
    if positions is None:
        return None
    values = as_floats(sample.column())
    for name in _holders(table, sample):
        column = table.numbers[name]
        first = column[positions[0]]
        if (first == values[0] or first != first) and _same(column[positions], values):
            return Place(table, positions, name)
    return None


def _computed(table: Table, sample: Snapshot) -> Place | None:
    """A logarithm or a difference of columns keeps its rows, and equals no column."""
    if place := _by_label(table, sample):
        return place
    positions = _labelled_rows(table, sample)
    trusted = sample.index_keys or sample.rows == table.snapshot.rows
    return Place(table, positions) if positions is not None and trusted else None


def _by_value(table: Table, sample: Snapshot) -> Place | None:
    if place := _by_label(table, sample):
        return place
    values = as_floats(sample.column())
    probes = values[~np.isnan(values)][:12]
    for name in _holders(table, sample)[:MAX_COLUMNS]:
        column = table.numbers[name]
        if not len(probes) or not all((column == probe).any() for probe in probes):
            continue
        usable = ~np.isnan(column) | np.isnan(values).any()
        for positions in _selections(table, column, usable, values):
            if _same(column[positions], values):
                return Place(table, positions, name)
    return None


def _selections(table: Table, column: Any, usable: Any, values: Any) -> Iterator[Any]:
    """The sets of rows of the right size that a filter on one or two columns would give."""
    rows, size = np.flatnonzero(usable), len(values)
    if len(rows) == size:
        yield rows
    known = pd.Index(column[rows])
    if known.is_unique:
        yield rows[known.get_indexer(values)]
        return
    for name in itertools.islice(table.columns, MAX_COLUMNS):
        codes = table.codes(name)[0][rows]
        counts = np.bincount(codes + 1)
        below = np.cumsum(counts[1:])
        yield from (rows[codes == code - 1] for code in np.flatnonzero(counts == size)[:50])
        yield from (rows[codes != code - 1] for code in np.flatnonzero(counts == len(rows) - size))
        yield from (rows[(codes >= 0) & (codes <= cut)] for cut in np.flatnonzero(below == size))
        yield from (rows[codes > cut] for cut in np.flatnonzero(below[-1:] - below == size))
    for first, second in itertools.combinations(table.with_levels(FEW_LEVELS)[:12], 2):
        cells = (
            (table.codes(first)[0][rows] + 1) * (FEW_LEVELS + 1) + table.codes(second)[0][rows] + 1
        )
        yield from (rows[cells == cell] for cell in np.flatnonzero(np.bincount(cells) == size))
