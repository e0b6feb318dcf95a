"""Finds, from values alone, which row of one snapshot each row of another came from."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from nbaudit.analysis.columns import is_numeric, is_whole
from nbaudit.evidence.snapshot import Snapshot

SAMPLE_ROWS = 120
SAMPLE_COLUMNS = 60
# The share of columns that must agree for a match to end the search.
CONVINCING = 0.8


@dataclass(frozen=True)
class Match:
    # For each of the child's rows, the parent's row, or -1.
    positions: np.ndarray
    strength: float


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


def row_hashes(frame: pd.DataFrame) -> pd.Series:
    plain = {
        position: column.astype(float) + 0.0 if is_numeric(column) else column
        for position, (_, column) in enumerate(frame.items())
    }
    return pd.util.hash_pandas_object(pd.DataFrame(plain), index=False)


def as_numbers(frame: pd.DataFrame) -> np.ndarray:
    """The frame as floats, with text and dates as ranks."""
    if all(dtype.kind in "biuf" for dtype in frame.dtypes):
        return np.asarray(frame.to_numpy(dtype=float, na_value=np.nan))
    columns = []
    for _, column in frame.items():
        if is_numeric(column):
            columns.append(column.to_numpy(dtype=float, na_value=np.nan))
        else:
            ranks = pd.factorize(column, sort=True)[0]
            columns.append(np.where(ranks < 0, np.nan, ranks))
    return np.column_stack(columns)


def spread_out(rows: int, most: int = SAMPLE_ROWS) -> np.ndarray:
    return np.sort(np.random.default_rng(0).choice(rows, min(rows, most), replace=False))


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
    ours, theirs = child.frame.take(rows), parent.frame.take(positions[rows])
    named = [name for name in ours.columns if isinstance(name, str) and name in theirs][
        :SAMPLE_COLUMNS
    ]
    if named:
        ours, theirs = ours[named], theirs[named]
    mine, others = as_numbers(ours.iloc[:, :SAMPLE_COLUMNS]), as_numbers(theirs)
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
    steps = np.nan_to_num(np.diff(columns[order], axis=0))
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
    versions = row_hashes(child.frame.iloc[repeated, :SAMPLE_COLUMNS]).nunique()
    return bool(versions <= 1.05 * len(np.unique(positions[repeated])))


def _by_values(child: Snapshot, parent: Snapshot) -> np.ndarray | None:
    pairs = _paired_columns(child, parent)
    if not pairs:
        return None
    ours = child.frame.iloc[:, [mine for mine, _ in pairs]]
    theirs = parent.frame.iloc[:, [other for _, other in pairs]]
    if child.index_keys and parent.index_keys and child.index.isin(parent.index).all():
        ours = ours.assign(label=pd.util.hash_pandas_object(child.index).to_numpy())
        theirs = theirs.assign(label=pd.util.hash_pandas_object(parent.index).to_numpy())
    wanted, offered = row_hashes(ours), row_hashes(theirs)
    if wanted.isin(offered).mean() < 0.9:
        return None
    # A row that several of the parent's equal could be any of them, so it stays unplaced.
    distinct = offered.drop_duplicates(keep=False)
    found = pd.Index(distinct).get_indexer(wanted)
    if (found >= 0).mean() < 0.5:
        return None
    return np.where(found >= 0, distinct.index.to_numpy()[found], -1)


def _paired_columns(child: Snapshot, parent: Snapshot) -> list[tuple[int, int]]:
    """Enough of the child's columns to tell rows apart, each with the one that holds its values."""
    probes = child.frame.iloc[spread_out(child.rows, 40), :SAMPLE_COLUMNS]
    variety = probes.nunique().to_numpy()
    named = any(isinstance(name, str) and name in parent.frame for name in probes.columns)
    pairs: list[tuple[int, int]] = []
    combinations, misses = 1.0, 0
    for position in np.argsort(-variety, kind="stable"):
        if (
            variety[position] < 2
            or combinations > 100 * parent.rows**2
            or (misses > 5 and not pairs and not named)
        ):
            break
        probe = probes.iloc[:, position]
        if named:
            choices = (
                [parent.frame.columns.get_loc(probe.name)] if probe.name in parent.frame else []
            )
        elif child.width == parent.width:
            choices = [position]
        else:
            choices = (
                list(range(min(parent.width, SAMPLE_COLUMNS))) if parent.form != "sparse" else []
            )
        holders = [other for other in choices if _holds(parent.column(other), probe)]
        if len(holders) == 1:
            pairs.append((int(position), int(holders[0])))
            combinations *= float(variety[position]) ** (2 if variety[position] > 30 else 1)
        else:
            misses += 1
    # Any small whole numbers are found in a column of row numbers.
    if len(pairs) == 1 and not named and is_whole(probes.iloc[:, pairs[0][0]]):
        return []
    return pairs


def _holds(column: pd.Series, probe: pd.Series) -> bool:
    if is_numeric(column) != is_numeric(probe):
        return False
    wanted = probe.dropna().unique()
    if is_numeric(column) and not (column.to_numpy() == wanted[0]).any():
        return False
    if column.hasnans and not probe.hasnans and column.isna().mean() > 0.05 and len(wanted) < 30:
        # The gaps may have been filled with a value that the column also holds.
        return False
    return bool(column[column.isin(wanted)].nunique() == len(wanted))
