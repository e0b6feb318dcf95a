"""Finds, from values alone, which row of one snapshot each row of another came from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import as_numbers, bare, floats_or_ranks, hashed, spread_out
from nbaudit.analysis.columns import is_numeric, is_whole
from nbaudit.evidence.snapshot import Snapshot

SAMPLE_COLUMNS = 60
# The share of columns that must agree for a match to end the search.
CONVINCING = 0.8


@dataclass(frozen=True)
class Match:
    # For each of the child's rows, the parent's row, or -1.
    positions: np.ndarray
    strength: float


@dataclass(frozen=True)
class _Probe:
    """The distinct values in a few rows of a column."""

    name: Any
    values: Any
    numeric: bool
    has_gaps: bool


def match_rows(child: Snapshot, parent: Snapshot, selectors: list[np.ndarray]) -> Match | None:
    """`selectors` are masks and position arrays that the code could have indexed with."""
    shared = set(child.column_keys) & set(parent.column_keys)
    if shared and len(shared) >= CONVINCING * min(child.width, parent.width):
        return Match(np.arange(child.rows), 1.0)
    best = None
    for positions in _guesses(child, parent, selectors):
        guess = Match(positions, _agreement(child, parent, positions))
        if guess.strength > (best.strength if best else 0) and repeats_are_copies(child, positions):
            best = guess
            if guess.strength >= CONVINCING:
                return guess
    by_values = _by_values(child, parent)
    if by_values is not None and repeats_are_copies(child, by_values):
        return Match(by_values, 1.0)
    return best


def _sample(snapshot: Snapshot, rows: np.ndarray, columns: Sequence[int]) -> np.ndarray:
    if not snapshot.column_keys:
        return as_numbers(snapshot.frame.take(rows).iloc[:, list(columns)])
    return np.column_stack([floats_or_ranks(bare(snapshot.column(one))[rows]) for one in columns])


def _guesses(
    child: Snapshot, parent: Snapshot, selectors: list[np.ndarray]
) -> Iterator[np.ndarray]:
    rows = child.rows
    if child.index_keys and child.index_keys == parent.index_keys:
        yield np.arange(rows)
        return
    if child.index_keys and parent.index.is_unique and child.index.nlevels == parent.index.nlevels:
        positions = parent.index.get_indexer(child.index)
        if (positions >= 0).all():
            yield positions
    if rows <= parent.rows:
        yield np.arange(rows)
    if rows < parent.rows:
        yield np.arange(parent.rows - rows, parent.rows)
    for selector in selectors:
        if selector.dtype == bool and len(selector) == parent.rows:
            sides = [np.flatnonzero(selector), np.flatnonzero(~selector)]
            yield from (side for side in sides if len(side) == rows)
        elif (
            selector.dtype != bool
            and len(selector) >= rows
            and 0 <= selector.min() <= selector.max() < parent.rows
        ):
            yield selector[:rows]
            if len(selector) > rows:
                yield selector[-rows:]


def _agreement(child: Snapshot, parent: Snapshot, positions: np.ndarray) -> float:
    """The share of the child's columns that follow from the parent's, on a sample of rows."""
    rows = spread_out(child.rows)
    theirs = {label: position for position, label in enumerate(parent.labels)}
    named = [
        (position, theirs[label])
        for position, label in enumerate(child.labels)
        if isinstance(label, str) and label in theirs
    ][:SAMPLE_COLUMNS]
    every = range(len(child.labels))[:SAMPLE_COLUMNS], range(len(parent.labels))
    ours, paired = zip(*named, strict=True) if named else every
    mine, others = _sample(child, rows, ours), _sample(parent, positions[rows], paired)
    informative = _varies_enough(mine)
    if not informative.any():
        return float(bool(named) and np.array_equal(mine, others, equal_nan=True))
    present = {column.tobytes() for column in others.T}
    agrees = np.array([column.tobytes() in present for column in mine.T])
    for position, column in enumerate(others.T[:SAMPLE_COLUMNS]):
        if agrees[informative].all():
            break
        if not named:
            agrees |= _follows(mine, column)
        elif not agrees[position]:
            agrees[position] = _follows(mine[:, [position]], column)[0]
    share = float(agrees[informative].mean())
    return 0.0 if named and share < 0.5 else share


def _varies_enough(columns: np.ndarray) -> np.ndarray:
    """A column that is nearly constant agrees with anything by chance."""
    middle = np.sort(columns, axis=0)[len(columns) // 2]
    unusual = ((columns != middle) & ~np.isnan(columns)).sum(axis=0)
    return np.asarray(unusual >= min(6, len(columns) // 2))


def _follows(columns: np.ndarray, source: np.ndarray) -> np.ndarray:
    """Which columns are a rescaling, recoding or cut of `source`, wherever it is not missing."""
    known = np.flatnonzero(~np.isnan(source))
    in_order = np.diff(source[known])
    # Any two columns that rise with the row number would pass.
    if len(known) < 4 or (in_order >= 0).all() or (in_order <= 0).all():
        return np.zeros(columns.shape[1], dtype=bool)
    order = known[np.argsort(source[known], kind="stable")]
    steps = np.diff(columns[order], axis=0)
    steps[np.isnan(steps)] = 0
    tied = np.diff(source[order]) == 0
    function = (np.abs(steps[tied]) < 1e-9).all(axis=0) & steps.any(axis=0)
    if (~tied).sum() < len(known) / 8:
        return np.asarray(function)
    return np.asarray(function & ((steps >= 0).all(axis=0) | (steps <= 0).all(axis=0)))


def repeats_are_copies(child: Snapshot, positions: np.ndarray) -> bool:
    """Many different rows that meet one row of a lookup table are not that row."""
    known = positions >= 0
    repeated = np.flatnonzero(known & (np.bincount(positions[known])[positions] > 1))
    if not len(repeated):
        return True
    repeated = repeated[np.argsort(positions[repeated], kind="stable")][:500]
    columns = map(child.column, range(len(child.labels))[:SAMPLE_COLUMNS])
    versions = hashed((bare(column)[repeated] for column in columns), len(repeated))
    return len(pd.unique(versions)) <= 1.05 * len(pd.unique(positions[repeated]))


def _by_values(child: Snapshot, parent: Snapshot) -> np.ndarray | None:
    pairs = _paired_columns(child, parent)
    if not pairs:
        return None
    ours = [bare(child.column(mine)) for mine, _ in pairs]
    theirs = [bare(parent.column(other)) for _, other in pairs]
    if child.index_keys and parent.index_keys and child.index.isin(parent.index).all():
        ours.append(pd.util.hash_pandas_object(child.index).to_numpy())
        theirs.append(pd.util.hash_pandas_object(parent.index).to_numpy())
    hashes = np.concatenate([hashed(theirs, parent.rows), hashed(ours, child.rows)])
    codes, kinds = pd.factorize(hashes)
    offered, wanted = np.split(codes, [parent.rows])
    equals = np.bincount(offered, minlength=len(kinds))[wanted]
    # A row that several of the parent's equal could be any of them, so it stays unplaced.
    if (equals > 0).mean() < 0.9 or (equals == 1).mean() < 0.5:
        return None
    holder = np.zeros(len(kinds), dtype=np.intp)
    holder[offered] = np.arange(parent.rows)
    return np.where(equals == 1, holder[wanted], -1)


def _paired_columns(child: Snapshot, parent: Snapshot) -> list[tuple[int, int]]:
    """Enough of the child's columns to tell rows apart, each with the one that holds its values."""
    probes = _probes(child)
    variety = np.array([len(probe.values) for probe in probes])
    named = any(isinstance(probe.name, str) and probe.name in parent.labels for probe in probes)
    pairs: list[tuple[int, int]] = []
    combinations, misses = 1.0, 0
    for position in np.argsort(-variety, kind="stable"):
        if (
            variety[position] < 2
            or combinations > 100 * parent.rows**2
            or (misses > 5 and not pairs and not named)
        ):
            break
        probe = probes[position]
        if named:
            choices = [parent.labels.index(probe.name)] if probe.name in parent.labels else []
        elif child.width == parent.width:
            choices = [position]
        else:
            choices = (
                list(range(min(parent.width, SAMPLE_COLUMNS))) if parent.form != "sparse" else []
            )
        holders = [other for other in choices if _holds(parent, other, probe)]
        if len(holders) == 1:
            pairs.append((int(position), int(holders[0])))
            combinations *= float(variety[position]) ** (2 if variety[position] > 30 else 1)
        else:
            misses += 1
    # Any small whole numbers are found in a column of row numbers.
    if len(pairs) == 1 and not named and is_whole(pd.Series(probes[pairs[0][0]].values)):
        return []
    return pairs


@lru_cache(maxsize=1)
def _probes(child: Snapshot) -> list[_Probe]:
    """Kept while one child is tried against each of its possible parents."""
    rows, probes = spread_out(child.rows, 40), []
    for position, name in enumerate(child.labels[:SAMPLE_COLUMNS]):
        column = child.column(position)
        sample = bare(column)[rows]
        gaps = pd.isna(sample)
        probes.append(_Probe(name, pd.unique(sample[~gaps]), is_numeric(column), gaps.any()))
    return probes


def _holds(parent: Snapshot, position: int, probe: _Probe) -> bool:
    column, wanted = parent.column(position), probe.values
    if is_numeric(column) != probe.numeric:
        return False
    if probe.numeric:
        numbers = column.to_numpy()
        found = all((numbers == value).any() for value in wanted)
    else:
        found = _distinct_values(parent, position).isin(wanted).sum() == len(wanted)
    # The gaps may have been filled with a value that the column also holds.
    return found and (probe.has_gaps or len(wanted) >= 30 or pd.isna(bare(column)).mean() <= 0.05)


@lru_cache(maxsize=32)
def _distinct_values(snapshot: Snapshot, position: int) -> pd.Series:
    return pd.Series(snapshot.column(position).unique())
