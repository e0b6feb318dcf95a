"""A preprocessing step that learns from rows, and how to learn it again inside a fold."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from nbaudit.analysis.arrays import spread_out
from nbaudit.analysis.models.evaluation import Fold
from nbaudit.analysis.models.pool import Pool, take_rows
from nbaudit.evidence.estimators import Description, rebuild
from nbaudit.evidence.events import Site


@dataclass(frozen=True, eq=False)
class Step:
    # "scaling", "imputing" and so on; empty for one that cannot leak, such as one-hot encoding.
    kind: str
    name: str
    site: Site | None
    transformer: Description
    # What went in and came out for each row of the pool, where `covered`.
    inputs: Any
    outputs: Any
    covered: np.ndarray
    # How many of the scored rows it learned from.
    scored_rows_seen: int


def equal_columns(consumer: Any, outputs: Any, rows: np.ndarray) -> dict[int, int]:
    """For each column of `consumer` that is a column of `outputs`, which one."""
    if not len(rows):
        return {}
    ours, theirs = take_rows(consumer, rows), take_rows(outputs, rows)
    if sparse.issparse(ours) or sparse.issparse(theirs):
        same = ours.shape == theirs.shape and np.allclose(_dense(ours[:20]), _dense(theirs[:20]))
        return {0: 0} if same else {}
    offered = {key: position for position, key in enumerate(_fingerprints(theirs)) if key}
    keys = enumerate(_fingerprints(ours))
    return {position: offered[key] for position, key in keys if key in offered}


def relearned(steps: tuple[Step, ...], pool: Pool, fold: Fold) -> tuple[Any, Any]:
    """The fold's training and test features, with each step learned from its training rows."""
    redone: list[tuple[Step, Any, Any]] = []
    for step in steps:
        train, test = _substituted(step.inputs, redone, fold)
        transformer = rebuild(step.transformer)
        if "Vectorizer" in step.transformer["class"]:
            train, test = train.iloc[:, 0], test.iloc[:, 0]
        redone.append(
            (
                step,
                transformer.fit_transform(train, pool.outcome[fold.train]),
                transformer.transform(test),
            )
        )
    return _substituted(pool.features, redone, fold)


def _substituted(consumer: Any, redone: list[tuple[Step, Any, Any]], fold: Fold) -> tuple[Any, Any]:
    sides = [take_rows(consumer, fold.train), take_rows(consumer, fold.test)]
    sample = fold.train[spread_out(len(fold.train))]
    settled: set[int] = set()
    added: list[list[Any]] = []
    for step, *fresh in reversed(redone):
        mapped = {
            ours: theirs
            for ours, theirs in equal_columns(consumer, step.outputs, sample).items()
            if ours not in settled
        }
        if not mapped:
            continue
        if sparse.issparse(sides[0]) or sparse.issparse(take_rows(step.outputs, sample[:1])):
            return fresh[0], fresh[1]
        settled |= mapped.keys()
        fresh = [pd.DataFrame(_dense(side)).infer_objects() for side in fresh]
        if fresh[0].shape[1] != step.outputs.shape[1]:
            added.append([list(sides[0].columns[list(mapped)]), *fresh])
            continue
        sides = [side.copy() for side in sides]
        for side, values in zip(sides, fresh, strict=True):
            for ours, theirs in mapped.items():
                side.isetitem(ours, values[theirs].to_numpy())
    for dropped, *fresh in added:
        sides = [
            pd.DataFrame(np.column_stack([side.drop(columns=dropped), values]).astype(float))
            for side, values in zip(sides, fresh, strict=True)
        ]
    return sides[0], sides[1]


def _dense(matrix: Any) -> np.ndarray:
    return np.asarray(matrix.toarray() if sparse.issparse(matrix) else matrix)


def _fingerprints(sample: pd.DataFrame) -> list[bytes]:
    """Empty for a constant column, which would equal any other."""
    if all(dtype.kind in "biuf" for dtype in sample.dtypes):
        columns = list(sample.to_numpy(dtype=np.float32, na_value=np.nan).T)
    else:
        columns = [_comparable(column) for _, column in sample.items()]
    return [(column + 0).tobytes() if (column != column[0]).any() else b"" for column in columns]


def _comparable(column: pd.Series) -> np.ndarray:
    try:
        return np.asarray(column.to_numpy(dtype=np.float32, na_value=np.nan))
    except (ValueError, TypeError):
        return np.asarray(pd.util.hash_array(column.astype(str).to_numpy(dtype=object)))
