"""Finds rows that are not independent: those of one unit, or neighbours in time."""

from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd
from scipy import stats

from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.effects.ties import series_order, units_of
from nbaudit.options import AuditOptions
from nbaudit.refits.regressions import codes_of, residuals

# Shared among all the columns that are tried.
FALSE_ALARMS = 0.005
MIN_CORRELATION = 0.05
MIN_AUTOCORRELATION = 0.25


@dataclass(frozen=True)
class Dependence:
    # The unit of each row, or its time.
    column: pd.Series
    in_time: bool
    # Between two rows of one unit, or between one row and the next.
    correlation: float
    # How many times too small the variance is when the rows are taken as independent.
    design_effect: float

    @property
    def changes(self) -> dict[str, Any]:
        """The fields of an Inference that allow for it."""
        return {"serial" if self.in_time else "clusters": self.column}


_found: WeakKeyDictionary[Inference, Dependence | None] = WeakKeyDictionary()


def allow_for_dependence(inference: Inference, options: AuditOptions) -> Inference:
    found = None if inference.allows_dependence else find_dependence(inference, options)
    return replace(inference, **found.changes) if found else inference


def find_dependence(inference: Inference, options: AuditOptions) -> Dependence | None:
    """The one that misleads most."""
    if inference not in _found:
        _found[inference] = _search(inference, options)
    return _found[inference]


def _search(inference: Inference, options: AuditOptions) -> Dependence | None:
    if inference.outcome.dtype.kind != "f":
        return None
    units = units_of(inference, options)
    times = series_order(inference, options)
    if not units and times is None:
        return None
    errors, scores = residuals(inference)
    if not scores.any():
        return None
    level = FALSE_ALARMS / (len(units) + (times is not None))
    found = [_within(unit, errors, scores, level) for unit in units]
    if times is not None:
        found.append(_along(times, errors, scores, level))
    tied = [one for one in found if one]
    worst = max((one.design_effect for one in tied), default=0)
    # Of those that mislead about as much, the closest tie is the plainest to see.
    alike = (one for one in tied if one.design_effect >= 0.6 * worst)
    return max(alike, key=lambda one: round(one.correlation, 2), default=None)


def _within(unit: pd.Series, errors: Any, scores: Any, level: float) -> Dependence | None:
    """Whether the errors of one unit resemble each other, by one-way analysis of variance."""
    codes = codes_of(unit)
    # A row whose unit is unknown stands alone.
    codes = np.where(unit.isna(), codes.max() + np.arange(len(codes)) + 1, codes)
    codes = np.unique(codes, return_inverse=True)[1]
    sizes, rows = np.bincount(codes), len(codes)
    if not 1 < len(sizes) < rows - 1:
        return None
    between = (np.bincount(codes, errors) ** 2 / sizes).sum()
    spread = max((errors**2).sum() - between, 1e-12 * between) / (rows - len(sizes))
    ratio = between / (len(sizes) - 1) / spread
    typical = (rows - (sizes**2).sum() / rows) / (len(sizes) - 1)
    correlation = (ratio - 1) / (ratio - 1 + typical)
    design_effect = (np.bincount(codes, scores) ** 2).sum() / (scores**2).sum()
    by_chance = stats.f.sf(ratio, len(sizes) - 1, rows - len(sizes)) >= level
    if by_chance or (correlation < MIN_CORRELATION and design_effect < 1.5):
        return None
    units = pd.Series(codes, name=unit.name) if unit.hasnans else unit
    return Dependence(units, False, float(correlation), float(design_effect))


def _along(times: pd.Series, errors: Any, scores: Any, level: float) -> Dependence | None:
    order = times.argsort(kind="stable").to_numpy()
    correlation, carried = (_lag_one(series[order]) for series in (errors, scores))
    by_chance = stats.norm.sf(correlation * len(order) ** 0.5) >= level
    # Errors that drift do no harm to an exposure that was dealt out at random.
    if by_chance or correlation < MIN_AUTOCORRELATION or carried < MIN_AUTOCORRELATION / 2:
        return None
    return Dependence(times, True, correlation, (1 + carried) / (1 - carried))


def _lag_one(series: Any) -> float:
    return float(series[1:] @ series[:-1] / (series @ series))
