"""A table, column or matrix as it was at one moment of the run."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

MOST_COLUMNS_LISTED = 300


class Snapshot:
    def __init__(self, record: dict[str, Any], load: Callable[[int, Any], pd.Series]) -> None:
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

    @property
    def labelled(self) -> bool:
        return self.form in ("frame", "series")

    @cached_property
    def index(self) -> pd.Index:
        levels = [self._load(key, None) for key in self.index_keys]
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
            block = self._load(self._parts[0], None).to_numpy().reshape(self.rows, self.width)
            return pd.DataFrame(block, columns=self.names, copy=False)
        columns = {label: self.column(position) for position, label in enumerate(self.labels)}
        return pd.DataFrame(columns, index=pd.RangeIndex(self.rows), copy=False)

    @cached_property
    def labels(self) -> Sequence[Any]:
        """What `frame` calls its columns."""
        if not self.column_keys:
            return list(self.frame.columns) if self._parts else []
        return range(self.width) if self.names is None else _distinct(self.names)

    @cached_property
    def columns(self) -> dict[Any, pd.Series]:
        """The first columns of `frame`. Snapshots with an equal column share one Series for it."""
        labels = self.labels[:MOST_COLUMNS_LISTED]
        return {label: self.column(position) for position, label in enumerate(labels)}

    @cached_property
    def matrix(self) -> Any:
        """What an estimator takes: the sparse matrix, or else the frame."""
        if self.form != "sparse":
            return self.frame
        parts = tuple(self._load(key, None).to_numpy().copy() for key in self._parts)
        matrix = sparse.csr_matrix(parts, shape=(self.rows, self.width))
        matrix.check_format()
        return matrix

    def column(self, position: int = 0) -> pd.Series:
        """Do not modify it."""
        if not self.column_keys:
            return self.frame.iloc[:, position]
        name = None if self.names is None else self.labels[position]
        return self._load(self.column_keys[position], name)


def _distinct(names: list[str]) -> list[str]:
    seen: set[str] = set()
    result = []
    for position, name in enumerate(names):
        result.append(f"{name}.{position}" if name in seen else name)
        seen.add(name)
    return result
