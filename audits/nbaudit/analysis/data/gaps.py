"""Missing values, however they are written, and whether a filter removed just those."""

import re
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.data.miscoding import numbers_in, sentinel_rows

MAX_COLUMNS = 300
_UNKNOWN = {"", "?", "-", "--", "na", "n/a", "null", "unknown", "missing", "not reported"}
_TESTS_FOR_GAPS = re.compile(r"(?:not|is)(?:nan?|null)\((?!\)\.(?:sum|mean)\(\))")


def removed_gaps(before: pd.DataFrame, after: pd.DataFrame) -> pd.DataFrame:
    """Where values were missing, in the columns that afterwards miss none."""
    gaps = {}
    for name in [name for name in before if name in after][:MAX_COLUMNS]:
        missing = is_missing(before[name])
        if 0 < missing.sum() < len(missing) and not is_missing(after[name]).any():
            gaps[name] = missing
    return pd.DataFrame(gaps, index=before.index)


def is_missing(column: pd.Series) -> Any:
    """Empty cells, words and codes for "unknown", and words among numbers."""
    empty = column.isna().to_numpy()
    if empty.all() or column.dtype.kind in "bMm":
        return empty
    if is_numeric(column):
        coded = sentinel_rows(column)
        return empty if coded is None else empty | coded
    if column.head(200).nunique() > 30 and numbers_in(column.head(200)) is None:
        return empty
    codes, labels = pd.factorize(column)
    texts = pd.Series(labels.astype(str)).str.strip()
    worded = ~texts.str.contains(r"\d")
    unknown = worded if worded.mean() < 0.2 else texts.str.lower().isin(_UNKNOWN)
    return empty | unknown.to_numpy()[codes]


def filtered_gaps(
    case: Case, before: pd.DataFrame, after: pd.DataFrame, lost: Any
) -> tuple[pd.DataFrame, Any] | None:
    """The gaps that a filter removed, and the rows that it did not remove by a label as well."""
    gaps = removed_gaps(before, after if lost is None else before[~lost])
    incomplete, everything = gaps.any(axis=1).to_numpy(), np.ones(len(before), dtype=bool)
    if not incomplete.any():
        return None
    others = before.drop(columns=gaps.columns)
    if not _TESTS_FOR_GAPS.search(case.code):
        # The same rows might have been picked by a label, which is a choice of scope.
        is_exact = incomplete.sum() == len(before) - len(after)
        return (
            (gaps, everything)
            if is_exact and _in_scope(others, incomplete)[incomplete].any()
            else None
        )
    for scope in [everything] if lost is None else [everything, _in_scope(others, lost)]:
        gone = scope.sum() - len(after)
        # A test for gaps may share its filter with a condition that costs few rows.
        if 0 < 0.75 * gone <= (incomplete & scope).sum() <= gone:
            return gaps, scope
    return None


def _in_scope(table: pd.DataFrame, lost: Any) -> Any:
    """The rows whose every label is also found among those kept."""
    complete = (column for _, column in table.iloc[:, :60].items() if not column.hasnans)
    labels = [column for column in complete if column.head(500).nunique() <= 30]
    kept = [column.isin(column[~lost].unique()) for column in labels]
    return np.logical_and.reduce([np.ones(len(table), dtype=bool), *kept])
