"""All the rows that a model was trained or scored on, stacked, with what is known of each."""

from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from nbaudit.analysis.arrays import as_numbers, spread_out, take
from nbaudit.analysis.column_versions import Placed
from nbaudit.analysis.columns import may_be_unit, unit_columns
from nbaudit.analysis.lineage import Lineage
from nbaudit.evidence.reader import Evidence
from nbaudit.options import AuditOptions


class Pool:
    """Rows given outright, as a table's are."""

    # The snapshots that were stacked, if the rows were traced.
    parts: tuple[int, ...] = ()

    def __init__(self, features: pd.DataFrame, outcome: pd.Series, context: pd.DataFrame) -> None:
        self.outcome = outcome.to_numpy()
        self.target = str(outcome.name)
        self._given = (features.reset_index(drop=True), context.reset_index(drop=True))

    def __len__(self) -> int:
        return len(self.outcome)

    @cached_property
    def features(self) -> Any:
        """As the model received them: a frame or a sparse matrix."""
        return self._given[0]

    @cached_property
    def context(self) -> pd.DataFrame:
        return self._given[1]

    @cached_property
    def ids(self) -> np.ndarray:
        return np.arange(len(self))

    @cached_property
    def distinct(self) -> np.ndarray:
        """The position of each original row, once, in the order of the table that it came from."""
        return np.asarray(np.unique(self.ids, return_index=True)[1])

    @cached_property
    def distinct_context(self) -> pd.DataFrame:
        in_order = len(self.distinct) == len(self) and (np.diff(self.distinct) > 0).all()
        return self.context if in_order else self.context.take(self.distinct).reset_index(drop=True)

    def units(self, options: AuditOptions) -> list[str]:
        """The columns of `context` that identify people or units with several rows."""
        # Most large tables have no such column, and need not be copied to show it.
        columns = (column for _, column in self.context.items())
        if options.unit_column in self.context or any(map(may_be_unit, columns)):
            return unit_columns(self.distinct_context, options)
        return []

    @cached_property
    def origins(self) -> dict[Any, str]:
        """For each feature that is a column of `context`, or a rescaling of one, that column."""
        if sparse.issparse(self.features):
            return {}
        labels = list(self.features.columns)
        found = {
            label: label for label in labels if isinstance(label, str) and label in self.context
        }
        unnamed = [label for label in labels[:300] if label not in found]
        if unnamed and self.context.shape[1]:
            rows = spread_out(len(self), 200)
            others = self.context.drop(columns=list(found)).take(rows)
            fit = correlations(as_numbers(self.features[unnamed].take(rows)), as_numbers(others))
            for label, row in zip(unnamed, fit, strict=True):
                if row.max(initial=0) > 0.99999:
                    found[label] = others.columns[row.argmax()]
        return found

    def raw(self, label: Any) -> pd.Series:
        """A feature as it was before any rescaling, where that is known."""
        return self.context[self.origins[label]] if label in self.origins else self.features[label]

    def positions_in(self, ids: np.ndarray) -> np.ndarray:
        """Where each of the pool's rows first stands among `ids`, or -1."""
        return positions_among(self.ids, ids)

    def feature_name(self, label: Any) -> str:
        if isinstance(label, str) and not label.isdigit():
            return label
        return self.origins.get(label, f"column {label}")


class TracedPool(Pool):
    """Rows that reached a model in the notebook, read from the evidence only when asked for."""

    def __init__(
        self,
        evidence: Evidence,
        lineage: Lineage,
        parts: list[int],
        outcome: np.ndarray,
        target: str,
    ) -> None:
        self.parts = tuple(parts)
        self.outcome = outcome
        self.target = target
        self._evidence = evidence
        self._lineage = lineage

    @cached_property
    def features(self) -> Any:
        return stacked([self._evidence[part].matrix for part in self.parts])

    @cached_property
    def context(self) -> pd.DataFrame:
        if len(self.parts) == 1:
            return self._lineage.context(self.parts[0])
        parts = [self._lineage.origin_columns(part) for part in self.parts]
        shared = [name for name in parts[0] if all(name in other for other in parts)]
        # Column by column, so that a large table is not held twice.
        columns = {name: _joined([part[name] for part in parts]) for name in shared}
        return pd.DataFrame(columns, index=pd.RangeIndex(len(self)), copy=False)

    @cached_property
    def ids(self) -> np.ndarray:
        return np.concatenate([self._lineage.ids(part) for part in self.parts])


def _joined(parts: list[Placed]) -> pd.Series:
    column = parts[0][0]
    if all(other is column for other, _ in parts):
        return take(column, np.concatenate([positions for _, positions in parts]))
    return pd.concat([take(*part) for part in parts], ignore_index=True)


class Gathered:
    """Rows of several matrices, in a row. Only those that are asked for are ever copied."""

    def __init__(self, parts: list[tuple[Any, np.ndarray]]) -> None:
        self.parts = parts
        self.shape = (sum(len(positions) for _, positions in parts), parts[0][0].shape[1])

    def take(self, rows: np.ndarray) -> Any:
        starts = np.cumsum([0] + [len(positions) for _, positions in self.parts])
        owners = np.searchsorted(starts, rows, side="right") - 1
        pieces = [
            take_rows(matrix, positions[rows[owners == number] - starts[number]])
            for number, (matrix, positions) in enumerate(self.parts)
        ]
        return take_rows(stacked(pieces), np.argsort(np.argsort(owners, kind="stable")))


def positions_among(wanted: np.ndarray, ids: np.ndarray) -> np.ndarray:
    """Where each of `wanted` first stands among `ids`, or -1."""
    first = np.flatnonzero(~pd.Index(ids).duplicated())
    found = pd.Index(ids[first]).get_indexer(wanted)
    return np.where(found >= 0, first[found], -1)


def stacked(matrices: list[Any]) -> Any:
    if any(map(sparse.issparse, matrices)):
        return sparse.vstack([sparse.csr_matrix(matrix) for matrix in matrices], format="csr")
    # A model fitted on a frame can be handed an array, and loops can select other columns.
    columns = matrices[0].columns
    aligned = [m.set_axis(columns, axis=1) if m.shape[1] == len(columns) else m for m in matrices]
    return aligned[0] if len(aligned) == 1 else pd.concat(aligned, ignore_index=True)


def take_rows(matrix: Any, rows: np.ndarray) -> Any:
    return matrix[rows] if sparse.issparse(matrix) else matrix.take(rows)


def correlations(ours: np.ndarray, theirs: np.ndarray) -> np.ndarray:
    """|r| of every pair of columns, over the rows where the second is known."""
    known = (~np.isnan(theirs)).astype(float)
    ours = np.nan_to_num(ours - np.nanmean(ours, axis=0))
    theirs = np.nan_to_num(theirs - np.nanmean(theirs, axis=0))
    spread = (ours**2).T @ known - (ours.T @ known) ** 2 / np.maximum(known.sum(axis=0), 1)
    return np.asarray(
        np.nan_to_num(np.abs(ours.T @ theirs) / np.sqrt(spread * (theirs**2).sum(axis=0)), posinf=0)
    )
