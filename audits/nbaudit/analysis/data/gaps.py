"""Missing values, however they are written, and whether a filter removed just those."""

import re
from collections.abc import Container
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import bare, variety
from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.data.miscoding import numbers_in, sentinel_rows
from nbaudit.evidence.snapshot import MOST_COLUMNS_LISTED, Snapshot

_UNKNOWN = {"", "?", "-", "--", "na", "n/a", "null", "unknown", "missing", "not reported"}
_DIGIT = re.compile(r"\d")
_TESTS_FOR_GAPS = re.compile(r"(?:not|is)(?:nan?|null)\((?!\)\.(?:sum|mean)\(\))")


def removed_gaps(before: Snapshot, after: Snapshot, subset: Any = None) -> pd.DataFrame:
    """Where values were missing, in the columns that afterwards miss none."""
    gaps = _gaps_in(before, after.columns.keys() & (subset or after.columns))
    return gaps[[name for name in gaps if not _missing_in(after, name).any()]]


def _gaps_in(table: Snapshot, names: Container[Any]) -> pd.DataFrame:
    missing = {name: _missing_in(table, name) for name in table.columns if name in names}
    gaps = {name: rows for name, rows in missing.items() if rows.any() and not rows.all()}
    return pd.DataFrame(gaps, index=pd.RangeIndex(table.rows))


@lru_cache(maxsize=MOST_COLUMNS_LISTED)
def _missing_in(table: Snapshot, name: Any) -> Any:
    return is_missing(table.columns[name])


def is_missing(column: pd.Series) -> Any:
    """Empty cells, words and codes for "unknown", and words among numbers."""
    empty = np.asarray(pd.isna(bare(column)))
    if empty.all() or column.dtype.kind in "bMm":
        return empty
    if is_numeric(column):
        coded = sentinel_rows(column)
        return empty if coded is None else empty | coded
    if variety(column, 200) > 30 and numbers_in(column.head(200)) is None:
        return empty
    labels = column.dropna().unique()
    unknown = [label for label in labels if not _DIGIT.search(str(label))]
    if len(unknown) >= 0.2 * len(labels):
        unknown = [label for label in unknown if str(label).strip().lower() in _UNKNOWN]
    return empty | column.isin(unknown).to_numpy() if unknown else empty


def filtered_gaps(
    case: Case, before: Snapshot, after: Snapshot, lost: Any
) -> tuple[pd.DataFrame, Any] | None:
    """The gaps that a filter removed, and the rows that it did not remove by a label as well."""
    if lost is None:
        gaps = removed_gaps(before, after)
    else:
        gaps = _gaps_in(before, before.columns)
        gaps = gaps.loc[:, ~gaps.to_numpy(dtype=bool)[~lost].any(axis=0)]
    if not gaps.shape[1]:
        return None
    incomplete, everything = gaps.any(axis=1).to_numpy(), np.ones(before.rows, dtype=bool)
    others = [column for name, column in before.columns.items() if name not in gaps]
    if not _TESTS_FOR_GAPS.search(case.code):
        # The same rows might have been picked by a label, which is a choice of scope.
        is_exact = incomplete.sum() == before.rows - after.rows
        return (
            (gaps, everything)
            if is_exact and _in_scope(others, incomplete)[incomplete].any()
            else None
        )
    for scope in [everything] if lost is None else [everything, _in_scope(others, lost)]:
        gone = scope.sum() - after.rows
        # A test for gaps may share its filter with a condition that costs few rows.
        if 0 < 0.75 * gone <= (incomplete & scope).sum() <= gone:
            return gaps, scope
    return None


def _in_scope(columns: list[pd.Series], lost: Any) -> Any:
    """The rows whose every label is also found among those kept."""
    labels = [one for one in columns[:60] if variety(one, 500) <= 30 and not one.hasnans]
    kept = [column.isin(column[~lost].unique()) for column in labels]
    return np.logical_and.reduce([np.ones(len(lost), dtype=bool), *kept])
