"""Columns as plain arrays: sampled, counted and hashed with little of pandas' overhead."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

SAMPLE_ROWS = 120
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def bare(column: pd.Series) -> Any:
    """Its array, since building a Series costs more than all that is done with a few rows."""
    return column.values if isinstance(column.dtype, np.dtype) else column.array


def as_floats(column: pd.Series) -> np.ndarray:
    """Missing wherever it holds no number. Do not modify it."""
    if isinstance(column.dtype, np.dtype) and column.dtype.kind in "biuf":
        return np.asarray(column.values, dtype=float)
    return np.asarray(pd.to_numeric(column, errors="coerce").to_numpy(float, na_value=np.nan))


def variety(column: pd.Series, rows: int) -> int:
    """How many different values its first rows hold."""
    return int(pd.notna(pd.unique(bare(column)[:rows])).sum())


def take(column: pd.Series, positions: np.ndarray) -> pd.Series:
    return pd.Series(values_at(column, positions), name=column.name, copy=False)


def values_at(column: pd.Series, positions: np.ndarray) -> Any:
    """Missing where the position is -1. A column that is wanted whole is not copied."""
    values = bare(column)
    if len(positions) == len(values) and (positions == np.arange(len(values))).all():
        return values
    if positions.min(initial=0) >= 0:
        return values.take(positions)
    return pd.api.extensions.take(values, positions, allow_fill=True)


@lru_cache(maxsize=64)
def spread_out(rows: int, most: int = SAMPLE_ROWS) -> np.ndarray:
    """The same sample of positions each time. Do not modify it."""
    return np.sort(np.random.default_rng(0).choice(rows, min(rows, most), replace=False))


def as_numbers(frame: pd.DataFrame) -> np.ndarray:
    """The frame as floats, with text and dates as ranks."""
    if all(dtype.kind in "biuf" for dtype in frame.dtypes):
        return np.asarray(frame.to_numpy(dtype=float, na_value=np.nan))
    return np.column_stack([floats_or_ranks(bare(column)) for _, column in frame.items()])


def floats_or_ranks(values: Any) -> np.ndarray:
    if not pd.api.types.is_numeric_dtype(values.dtype):
        ranks = pd.factorize(values, sort=True)[0]
        return np.where(ranks < 0, np.nan, ranks)
    if isinstance(values, np.ndarray):
        return values.astype(float, copy=False)
    return np.asarray(values.to_numpy(dtype=float, na_value=np.nan))


def row_hashes(frame: pd.DataFrame) -> pd.Series:
    """Equal for equal rows, whether a number is held as an integer or a float."""
    return pd.Series(hashed((bare(column) for _, column in frame.items()), len(frame)))


def hashed(columns: Iterable[Any], rows: int) -> np.ndarray:
    hashes = np.zeros(rows, dtype=np.uint64)
    for values in columns:
        hashes *= _MIXER
        if pd.api.types.is_numeric_dtype(values.dtype):
            hashes += pd.util.hash_array(floats_or_ranks(values) + 0.0)
        else:
            codes, labels = pd.factorize(values, use_na_sentinel=False)
            hashes += pd.util.hash_array(labels, categorize=False)[codes]
    return hashes
