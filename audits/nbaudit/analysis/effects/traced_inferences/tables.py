"""One of the notebook's tables, made ready to be searched for a test's rows."""

import itertools
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import as_floats, variety
from nbaudit.analysis.case import Case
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
        context = self._lineage.context(self.snapshot.id)
        if self.snapshot.form == "frame":
            # The arrays that a table was simulated from are no part of it.
            chain = [
                self._evidence[link.snapshot] for link in self._lineage.chain(self.snapshot.id)
            ]
            held = {name for one in chain for name in (*(one.names or ()), *one.index_names)}
            loose = {self._lineage.name(one.id) for one in self._lineage.vectors(chain[-1].rows)}
            simulated = [name for name in loose - held if name in context]
            return context.drop(columns=simulated) if simulated else context
        if self.snapshot.form != "array":
            return context
        # Arrays of one length stand in for the columns of a table.
        vectors = (one for one in self._lineage.vectors(self.snapshot.rows) if not one.labelled)
        columns = {str(self._lineage.name(one.id)): one.column() for one in vectors}
        return pd.DataFrame(columns | dict(context.items()), index=context.index)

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
        return own | {name: self.context[name] for name in self.context if name not in own}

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
            self._rows[key] = self.context.take(positions).reset_index(drop=True)
        return self._rows[key]
