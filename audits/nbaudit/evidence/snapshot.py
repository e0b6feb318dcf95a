"""A table, column or matrix as it was at one moment of the run."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse


class Snapshot:
    def __init__(self, record: dict[str, Any], load: Callable[[int], pd.Series]) -> None:
        self.id: int = record["snapshot"]
        # "frame", "series", "array" or "sparse".
        self.form: str = record["form"]
        self.rows: int = record["shape"][0]
        self.width: int = record["shape"][1]
        self.names: list[str] | None = record.get("names")
        # Equal keys mean equal columns. Blocks and sparse matrices have none.
        self.column_keys: list[int] = record.get("columns", [])
        self.index_keys: list[int] = record.get("index", [])
        self.index_names: list[str | None] = record.get("index_names", [])
        self._parts: list[int] = record.get("parts", [])
        self._load = load
        self._columns: dict[int, pd.Series] = {}

    @property
    def labelled(self) -> bool:
        return self.form in ("frame", "series")

    @cached_property
    def index(self) -> pd.Index:
        levels = [self._load(key) for key in self.index_keys]
        if len(levels) > 1:
            return pd.MultiIndex.from_arrays(levels, names=self.index_names)
        return pd.Index(levels[0], name=self.index_names[0]) if levels else pd.RangeIndex(self.rows)

    @cached_property
    def frame(self) -> pd.DataFrame:
        """The values on a RangeIndex, with text names or else column numbers. Do not modify it.

        A sparse matrix appears as one column of row fingerprints.
        """
        if self.form == "sparse":
            return pd.DataFrame({0: self.matrix @ np.random.default_rng(0).random(self.width)})
        if self._parts:
            block = self._load(self._parts[0]).to_numpy().reshape(self.rows, self.width)
            return pd.DataFrame(block, columns=self.names, copy=False)
        columns = dict(enumerate(map(self._load, self.column_keys)))
        frame = pd.DataFrame(columns, index=pd.RangeIndex(self.rows), copy=False)
        if self.names is not None:
            frame.columns = _distinct(self.names)
        return frame

    @cached_property
    def matrix(self) -> Any:
        """What an estimator takes: the sparse matrix, or else the frame."""
        if self.form != "sparse":
            return self.frame
        parts = tuple(self._load(key).to_numpy().copy() for key in self._parts)
        matrix = sparse.csr_matrix(parts, shape=(self.rows, self.width))
        matrix.check_format()
        return matrix

    def column(self, position: int = 0) -> pd.Series:
        """Do not modify it."""
        if position not in self._columns:
            self._columns[position] = self._read_column(position)
        return self._columns[position]

    def _read_column(self, position: int) -> pd.Series:
        if not self.column_keys:
            return self.frame.iloc[:, position]
        column = self._load(self.column_keys[position])
        return column if self.names is None else column.rename(self.names[position])


def _distinct(names: list[str]) -> list[str]:
    seen: set[str] = set()
    result = []
    for position, name in enumerate(names):
        result.append(f"{name}.{position}" if name in seen else name)
        seen.add(name)
    return result
