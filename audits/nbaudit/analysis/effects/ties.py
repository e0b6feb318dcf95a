"""What could tie an inference's rows together: the units that they belong to, and time."""

from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.columns import (
    PEOPLE_WORDS,
    TIME_WORDS,
    as_dates,
    is_numeric,
    is_whole,
    named_like_unit,
    time_column,
    unit_columns,
    words,
)
from nbaudit.analysis.effects.inference import Inference
from nbaudit.options import AuditOptions

MAX_UNITS = 6
MIN_UNITS = 6
MIN_TIMES = 20
MAX_COLUMNS = 80
# The lag-one autocorrelation at which rows are taken for a series, though nothing says so.
DRIFT = 0.7


def units_of(inference: Inference, options: AuditOptions) -> list[pd.Series]:
    """Identifiers, and columns that act as one: a panel's subjects, or what was assigned whole."""
    context = inference.context
    tested = {inference.outcome.name, getattr(inference.exposure, "name", None)}
    names = [
        name for name in unit_columns(context, options) if _is_no_place(context[name], options)
    ]
    if options.unit_column not in context:
        times = time_column(context, options)
        others = (
            column for name, column in context.iloc[:, :MAX_COLUMNS].items() if name not in names
        )
        names += [one.name for one in others if _acts_as_unit(one, inference, times)]
    return [context[name] for name in names if name not in tested][:MAX_UNITS]


def _is_no_place(column: pd.Series, options: AuditOptions) -> bool:
    """Towns and trades differ vastly in size, which the repeats of a unit seldom do."""
    if column.name == options.unit_column or named_like_unit(column.name):
        return True
    sizes = column.value_counts()
    return bool(sizes.iloc[0] <= 12 * sizes[sizes > 0].median())


def _acts_as_unit(column: pd.Series, inference: Inference, times: pd.Series | None) -> bool:
    if not _could_name_units(column):
        return False
    codes = pd.factorize(column)[0]
    sizes = np.bincount(codes)
    if len(sizes) < MIN_UNITS or sizes.min() < 2 or sizes.max() > 4 * np.median(sizes):
        return False
    is_text = not is_numeric(column)
    if times is not None and pd.Index(codes * len(codes) + pd.factorize(times)[0]).is_unique:
        # Numbers that come round again and again are hours or months.
        return times.nunique() <= len(times) / 3 and (is_text or _in_runs(codes))
    exposure = inference.exposure
    if exposure is None or not inference.levels or exposure.groupby(codes).nunique().max() > 1:
        return False
    # Bands of a quantity also fix the group, but are neither of one size nor stored together.
    is_label = is_text or (len(sizes) >= 10 and not _in_bands(column, exposure))
    return bool(sizes.max() <= (3 if is_label else 1) * sizes.min()) or _in_runs(codes)


def _in_bands(column: pd.Series, groups: pd.Series) -> bool:
    ends = column.groupby(groups).agg(["min", "max"])
    return bool(ends["min"].max() > ends["max"].min())


def _could_name_units(column: pd.Series) -> bool:
    if column.dtype.kind in "bMm" or (is_numeric(column) and not is_whole(column)):
        return False
    named_otherwise = not (TIME_WORDS | PEOPLE_WORDS).isdisjoint(words(column.name))
    return not named_otherwise and not column.hasnans and as_dates(column) is None


def _in_runs(codes: Any) -> bool:
    return bool((np.diff(codes) != 0).sum() == codes.max())


def series_order(inference: Inference, options: AuditOptions) -> pd.Series | None:
    """Each row's place in time, if the rows are one series, or one series for each group."""
    context, exposure = inference.context, inference.exposure
    rows = len(context)
    times = time_column(context, options) if rows >= MIN_TIMES else None
    if times is None:
        return _stored_order(inference) if rows >= MIN_TIMES else None
    moments = times.nunique()
    if times.hasnans or moments < max(MIN_TIMES, rows / 30):
        return None
    if moments > 0.9 * rows:
        return times
    stored = np.arange(rows) if inference.origins is None else inference.origins.to_numpy()
    if (
        exposure is not None
        and inference.levels
        and times.groupby(exposure).nunique().sum() == rows
    ):
        return _ranks(np.lexsort((times, exposure)), times.name)
    # Several rows at one time are a series only if they were recorded in order.
    order = np.argsort(stored, kind="stable")
    return _ranks(order, times.name) if times.iloc[order].is_monotonic_increasing else None


def _stored_order(inference: Inference) -> pd.Series | None:
    """With no column for time: a count of steps, or values that drift and were not sorted."""
    exposure, rows = inference.exposure, len(inference.outcome)
    is_quantity = exposure is not None and exposure.dtype.kind == "f" and not inference.levels
    if is_quantity and (np.diff(np.asarray(exposure)) == 1).all():
        return exposure
    tested = (
        [inference.outcome, exposure]
        if is_quantity and exposure is not None
        else [inference.outcome]
    )
    if not all(column.autocorr() > DRIFT for column in tested):
        return None
    columns = [*tested, *(column for _, column in inference.context.iloc[:, :MAX_COLUMNS].items())]
    parts = (
        [np.arange(rows)]
        if exposure is None or is_quantity
        else exposure.groupby(exposure).indices.values()
    )
    if any(_explains_order(column.iloc[part]) for column in columns for part in parts):
        return None
    return pd.Series(np.arange(rows), name="row")


def _explains_order(column: pd.Series) -> bool:
    """Whether the rows are sorted or grouped by it, other than as a running number."""
    codes, values = pd.factorize(column, use_na_sentinel=False)
    if len(values) < len(column):
        return len(values) > 1 and _in_runs(codes)
    is_sorted = is_numeric(column) and (
        column.is_monotonic_increasing or column.is_monotonic_decreasing
    )
    return is_sorted and not is_whole(column)


def _ranks(order: Any, name: object) -> pd.Series:
    return pd.Series(np.argsort(order), name=name)
