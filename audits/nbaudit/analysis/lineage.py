"""Follows each snapshot's rows back to the tables that they came from."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import take
from nbaudit.analysis.column_versions import Placed, improves
from nbaudit.analysis.columns import is_numeric, named_like_unit
from nbaudit.analysis.matching import CONVINCING, Match, match_rows, repeats_are_copies
from nbaudit.evidence.events import Event, Site
from nbaudit.evidence.reader import Evidence
from nbaudit.evidence.snapshot import MOST_COLUMNS_LISTED, Snapshot

MAX_READ_CANDIDATES = 12
MAX_OTHER_CANDIDATES = 6


@dataclass(frozen=True)
class Link:
    snapshot: int
    # For each row of the snapshot whose chain this is, its row in `snapshot`, or -1.
    positions: np.ndarray


class Lineage:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._made = {event["snapshot"]: event for event in evidence.of("made")}
        self._read_by_loops = _read_by_loops(self._made)
        self._remade_from = {event["snapshot"]: event["reads"] for event in evidence.of("remade")}
        self._names: dict[int, str] = {}
        for event in evidence.of("variable"):
            self._names.setdefault(event["snapshot"], event["name"])
        self._parents: dict[int, Link | None] = {e["table"]: None for e in evidence.of("read")}
        self._chains: dict[int, list[Link]] = {}
        self._ids: dict[int, np.ndarray] = {}
        self._contexts: dict[int, pd.DataFrame] = {}
        self._origin_columns: dict[int, dict[str, Placed]] = {}
        self._note_recorded_steps()

    def name(self, snapshot: int) -> str | None:
        return self._names.get(snapshot)

    def made(self, snapshot: int) -> Event | None:
        return self._made.get(snapshot)

    def reads(self, snapshot: int) -> list[int]:
        """The earlier snapshots that the code which made this one could read."""
        made = self._made.get(snapshot)
        if made is None:
            return []
        reads = made["reads"] or self._read_by_loops.get((made.site, made.step), [])
        return [read for read in dict.fromkeys(reads) if read < snapshot]

    def sources(self, snapshot: int) -> set[int]:
        """Everything that the snapshot may derive from, itself included, through groupby too."""
        found: set[int] = set()
        pending = [snapshot]
        while pending:
            current = pending.pop()
            if current not in found:
                found.add(current)
                parent = (
                    self._parents.get(current) if self.reads(current) else self._parent(current)
                )
                pending += self.reads(current) + ([parent.snapshot] if parent else [])
        return found

    def chain(self, snapshot: int) -> list[Link]:
        """The snapshot itself, then each ancestor that holds its rows, ending at the root."""
        if snapshot not in self._chains:
            chain = [Link(snapshot, np.arange(self._evidence[snapshot].rows))]
            while parent := self._parent(chain[-1].snapshot):
                chain.append(Link(parent.snapshot, _through(chain[-1].positions, parent.positions)))
            self._chains[snapshot] = chain
        return self._chains[snapshot]

    def ids(self, snapshot: int) -> np.ndarray:
        """One number a row, equal wherever two snapshots hold the same original row."""
        if snapshot not in self._ids:
            ids = np.zeros(self._evidence[snapshot].rows, dtype=np.int64)
            for link in self.chain(snapshot):
                if self._is_table_of_units(link, snapshot):
                    break
                ids = np.where(link.positions >= 0, (link.snapshot << 32) + link.positions, ids)
            self._ids[snapshot] = ids
        return self._ids[snapshot]

    def _is_table_of_units(self, link: Link, snapshot: int) -> bool:
        """Visits that began as repeats of a patient's row, and then diverged, are not copies."""
        chain, table = self.chain(snapshot), self._evidence[link.snapshot]
        # A part may hold one visit of each, so the longest table that it came from decides.
        longest = max((self._evidence[one.snapshot] for one in chain), key=lambda one: one.rows)
        if longest.rows <= table.rows or table.id > longest.id or not table.names:
            return False
        [repeats] = [one.positions for one in self.chain(longest.id) if one.snapshot == table.id]
        keyed = any(
            (named_like_unit(name) or not is_numeric(one)) and one.is_unique
            for name, one in table.columns.items()
        )
        return keyed and not repeats_are_copies(longest, repeats)

    def context(self, snapshot: int) -> pd.DataFrame:
        """Every named column that the snapshot's rows have had, in its most original form."""
        if snapshot not in self._contexts:
            columns = {name: take(*found) for name, found in self.origin_columns(snapshot).items()}
            index = pd.RangeIndex(self._evidence[snapshot].rows)
            self._contexts[snapshot] = pd.DataFrame(columns, index=index, copy=False)
        return self._contexts[snapshot]

    def origin_columns(self, snapshot: int) -> dict[str, Placed]:
        """The columns of `context`, each in its own table."""
        if snapshot not in self._origin_columns:
            self._origin_columns[snapshot] = self._choose_columns(snapshot)
        return self._origin_columns[snapshot]

    def _choose_columns(self, snapshot: int) -> dict[str, Placed]:
        chosen: dict[str, Placed] = {}
        chain = self.chain(snapshot)
        inherited: dict[str, pd.Series] = {}
        for link in reversed(chain):
            columns = self._named_columns(link.snapshot, link is chain[-1], snapshot)
            for name, column in columns.items():
                if column is inherited.get(name):
                    continue
                if name not in chosen or improves((column, link.positions), chosen[name]):
                    chosen[name] = (column, link.positions)
            inherited = columns
        return chosen

    def vectors(self, rows: int) -> list[Snapshot]:
        """The one-column variables of this length."""
        named = (self._evidence[snapshot] for snapshot in self._names)
        return [
            one for one in named if one.width == 1 and one.rows == rows and one.form != "sparse"
        ]

    def _named_columns(self, snapshot: int, root: bool, before: int) -> dict[str, pd.Series]:
        source = self._evidence[snapshot]
        columns: dict[str, pd.Series] = {}
        for table in (*self._wider_versions(source), source):
            if table.names is not None and table.width <= MOST_COLUMNS_LISTED:
                columns.update(table.columns)
        for level, name in enumerate(source.index_names if source.index_keys else []):
            labels = pd.Series(source.index.get_level_values(level))
            if name is not None or labels.dtype.kind == "M":
                columns.setdefault(name or "index", labels)
        if root and source.form == "array":
            # Parallel arrays stand in for a table's columns.
            for vector in self.vectors(source.rows):
                if vector.id < before and vector.id != snapshot:
                    columns.setdefault(self._names[vector.id], vector.column())
        return columns

    def _wider_versions(self, source: Snapshot) -> list[Snapshot]:
        """Later tables out of which these very columns were picked again."""
        later = (self._evidence[read] for read in self._remade_from.get(source.id, ()))
        keys = set(source.column_keys)
        return [one for one in later if keys and keys < set(one.column_keys)]

    def _note_recorded_steps(self) -> None:
        for event in self._evidence.of("split"):
            for number, output in enumerate(event["outputs"]):
                self._note(output, event["inputs"][number // 2], event["positions"][number % 2])
        for event in self._evidence.of("transform", "predict", "cross_validation"):
            self._note(event["output"], event["features"], None)
        for event in self._evidence.of("resample"):
            self._note(event["output"], event["features"], event["positions"])

    def _note(self, child: int | None, parent: int | None, positions: int | None) -> None:
        """Without `positions`, the child starts with the parent's rows; any more are synthetic."""
        if child is None or parent is None or parent >= child or child in self._parents:
            return
        rows, available = self._evidence[child].rows, self._evidence[parent].rows
        if positions is not None:
            self._parents[child] = Link(parent, self._evidence[positions].column().to_numpy())
        elif rows >= available:
            kept = np.arange(rows)
            self._parents[child] = Link(parent, np.where(kept < available, kept, -1))

    def _parent(self, snapshot: int) -> Link | None:
        if snapshot not in self._parents:
            self._parents[snapshot] = self._search(self._evidence[snapshot])
        return self._parents[snapshot]

    def _search(self, child: Snapshot) -> Link | None:
        if not child.rows or not child.width:
            return None
        read = [self._evidence[snapshot] for snapshot in self.reads(child.id)]
        selectors = [one.column().to_numpy() for one in read if _may_select(one)]
        read.sort(key=lambda one: (one.width > 1, one.rows >= child.rows, one.id), reverse=True)
        best: tuple[Snapshot, Match] | None = None
        for parent in read[:MAX_READ_CANDIDATES] + self._other_candidates(child, read):
            # A lone column can be a table's parent only if the table was built around it.
            if parent.width == 1 < child.width and (best or parent.rows != child.rows):
                continue
            match = match_rows(child, parent, selectors) if parent.rows and parent.width else None
            if match and match.strength >= CONVINCING:
                return Link(parent.id, match.positions)
            if match and parent in read and (best is None or match.strength > best[1].strength):
                best = (parent, match)
        if best:
            return Link(best[0].id, best[1].positions)
        # Arithmetic across columns keeps the rows and leaves no value to match.
        alike = [one for one in read if one.rows == child.rows and one.width > 1]
        if alike and (not child.labelled or child.index_keys in ([], alike[0].index_keys)):
            return (
                None
                if set(child.names or ()) & set(alike[0].names or ())
                else Link(alike[0].id, np.arange(child.rows))
            )
        return None

    def _other_candidates(self, child: Snapshot, read: list[Snapshot]) -> list[Snapshot]:
        """Recent tables, for rows that came by a way that was not seen, such as a dictionary."""
        tables = (self._evidence[one] for one in sorted(self._made, reverse=True) if one < child.id)
        wide = [
            one
            for one in tables
            if one.width > 1 and one not in read and one.rows >= child.rows / 4
        ]
        originals = [one for one in wide if self._parents.get(one.id, 0) is None]
        found = dict.fromkeys(wide[:MAX_OTHER_CANDIDATES] + originals[-3:])
        return [one for one in found if not _named_apart(child, one)]


def _read_by_loops(made: dict[int, Event]) -> dict[tuple[Site, int], list[int]]:
    """Reads are recorded only for a loop's first turns. The rest read its older tables too."""
    found: dict[tuple[Site, int], list[int]] = {}
    for event in (event for event in made.values() if event["reads"]):
        older = [one for one in event["reads"] if one in made and made[one].step < event.step]
        found.setdefault((event.site, event.step), older)
    return found


def _through(positions: np.ndarray, parents: np.ndarray) -> np.ndarray:
    return np.where(positions >= 0, parents[positions], -1)


def _named_apart(one: Snapshot, other: Snapshot) -> bool:
    ours, theirs = ({n for n in table.names or () if not n.isdigit()} for table in (one, other))
    return bool(ours and theirs) and ours.isdisjoint(theirs)


def _may_select(snapshot: Snapshot) -> bool:
    return (
        len(snapshot.column_keys) == 1
        and snapshot.rows > 0
        and snapshot.column().dtype.kind in "biu"
    )
