"""One of the notebook's tables, made ready to be searched for a test's rows."""

import itertools
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import as_floats, take, values_at, variety
from nbaudit.analysis.case import Case
from nbaudit.analysis.column_versions import Placed
from nbaudit.analysis.columns import is_numeric
from nbaudit.evidence.snapshot import Snapshot

MAX_COLUMNS = 80


class Table:
    def __init__(self, snapshot: Snapshot, case: Case) -> None:
        self.snapshot = snapshot
        self._evidence = case.evidence
        self._lineage = case.lineage
        self._codes: dict[Any, tuple[Any, pd.Index]] = {}
        self._rows: dict[bytes, pd.DataFrame] = {}

    @cached_property
    def context(self) -> pd.DataFrame:
        return self.rows(np.arange(self.snapshot.rows))

    @cached_property
    def _origins(self) -> dict[str, Placed]:
        """The columns of `context`, still in their own tables, since few rows are often wanted."""
        lineage, snapshot = self._lineage, self.snapshot
        origins = lineage.origin_columns(snapshot.id)
        if snapshot.form == "frame":
            # The arrays that a table was simulated from are no part of it.
            chain = [self._evidence[link.snapshot] for link in lineage.chain(snapshot.id)]
            held = {name for one in chain for name in (*(one.names or ()), *one.index_names)}
            loose = {lineage.name(one.id) for one in lineage.vectors(chain[-1].rows)} - held
            return {name: placed for name, placed in origins.items() if name not in loose}
        if snapshot.form != "array":
            return origins
        # Arrays of one length stand in for the columns of a table.
        vectors = (one for one in lineage.vectors(snapshot.rows) if not one.labelled)
        every_row = np.arange(snapshot.rows)
        return {str(lineage.name(one.id)): (one.column(), every_row) for one in vectors} | origins

    @cached_property
    def ids(self) -> Any:
        return self._lineage.ids(self.snapshot.id)

    @cached_property
    def own(self) -> dict[Any, pd.Series]:
        """Its columns as they then stood."""
        if self.snapshot.form == "array" and self.snapshot.width == 1:
            return {self._lineage.name(self.snapshot.id): self.snapshot.column()}
        return self.snapshot.columns

    @cached_property
    def columns(self) -> dict[Any, pd.Series]:
        """Its own columns, and after them those that it once had."""
        own = dict(itertools.islice(self.own.items(), 3 * MAX_COLUMNS))
        earlier = ((name, placed) for name, placed in self._origins.items() if name not in own)
        return own | {name: take(*placed).rename(name) for name, placed in earlier}

    @cached_property
    def numbers(self) -> dict[Any, Any]:
        """Its own numeric columns."""
        if self.snapshot.width > len(self.own):
            numeric = self.snapshot.frame.select_dtypes(["number", "bool"])
            return dict(zip(numeric, numeric.to_numpy(float, na_value=np.nan).T, strict=True))
        return {name: as_floats(column) for name, column in self.own.items() if is_numeric(column)}

    def codes(self, name: Any) -> tuple[Any, pd.Index]:
        """Each row's place among the column's sorted values, -1 if missing, and those values."""
        if name not in self._codes:
            self._codes[name] = pd.factorize(self.columns[name], sort=True)
        return self._codes[name]

    def with_levels(self, most: int) -> list[Any]:
        names = itertools.islice(self.columns, MAX_COLUMNS)
        likely = [name for name in names if variety(self.columns[name], 300) <= most]
        return [name for name in likely if 2 <= len(self.codes(name)[1]) <= most]

    def rows(self, positions: Any) -> pd.DataFrame:
        key = positions.tobytes()
        if key not in self._rows:
            columns = {
                name: values_at(column, rows[positions])
                for name, (column, rows) in self._origins.items()
            }
            self._rows[key] = pd.DataFrame(columns, pd.RangeIndex(len(positions)), copy=False)
        return self._rows[key]
