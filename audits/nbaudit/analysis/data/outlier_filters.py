"""Recognises an outlier filter by where it cut."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import TIME_WORDS, is_numeric, named_like_identifier, words

MIN_VALUES = 20
TAILS = (0.01, 0.02, 0.025, 0.05, 0.075, 0.1, 0.15, 0.2, 0.25)


def trimmed_columns(table: pd.DataFrame, lost: Any, outcome: Any, case: Case) -> dict[str, int]:
    """The columns whose tails account for the lost rows, with the rows that each accounts for.

    A cut counts if it lies on a usual fence, or on the outcome. Any other is a choice of scope.
    """
    if not 0 < lost.mean() <= 0.6:
        return {}
    trimmed, beyond, fenced = {}, np.zeros(len(lost), bool), np.zeros(len(lost), bool)
    for name, column in table.iloc[:, :100].items():
        if not _is_measurement(column) or column[~lost].isna().all():
            continue
        values = column.to_numpy(float, na_value=np.nan)
        outside = (values < np.nanmin(values[~lost])) | (values > np.nanmax(values[~lost]))
        beyond |= outside
        # Leaving out one value of the outcome, such as those who spent nothing, trims no tail.
        is_tail = name == outcome and len(np.unique(values[outside])) > 1
        cut = outside if is_tail else _fenced(values, lost, outside, case.code)
        if cut.any():
            trimmed[name] = int(cut.sum())
            fenced |= cut | np.isnan(values)
    # Fences that are set one column after another have moved, so they need only explain most.
    explained = (beyond | fenced)[lost].mean() > 0.9 and fenced[lost].mean() > 0.6
    # In a column of few values, any bound agrees with some fence.
    is_fine = any(table[name].nunique() >= MIN_VALUES for name in trimmed)
    return trimmed if explained and is_fine else {}


def _is_measurement(column: pd.Series) -> bool:
    if not is_numeric(column) or column.dtype == bool or column.is_monotonic_increasing:
        return False
    return not named_like_identifier(column.name) and TIME_WORDS.isdisjoint(words(column.name)[:1])


def _fenced(values: Any, lost: Any, outside: Any, code: str) -> Any:
    """The widest set of rows past a usual fence that were all lost, if it is most of the tail."""
    best = np.zeros(len(values), bool)
    for low, high in _fences(values, code) if outside.any() else ():
        for cut in (values < low, values > high, (values < low) | (values > high)):
            if cut.sum() > best.sum() and lost[cut].all():
                best = cut
    return best & (best.sum() >= 0.9 * outside.sum())


def _fences(values: Any, code: str) -> Iterator[tuple[float, float]]:
    if re.search(r"quantile|percentile|iqr|describe", code, re.IGNORECASE):
        low, high = np.nanquantile(values, [0.25, 0.75])
        yield from ((low - k * (high - low), high + k * (high - low)) for k in (1, 1.5, 2, 3))
        yield from np.nanquantile(values, [(tail, 1 - tail) for tail in TAILS])
    if re.search(r"std|zscore", code):
        middle, spread = np.nanmean(values), np.nanstd(values, ddof=1)
        yield from ((middle - k * spread, middle + k * spread) for k in (1, 1.5, 2, 2.5, 3))
