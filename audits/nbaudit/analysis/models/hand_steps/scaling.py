"""Rows that only together have mean 0 and deviation 1, or span 0 to 1, were scaled together."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.hand_steps.ancestors import Ancestor, Rescaling
from nbaudit.analysis.models.hand_steps.locating import hand_step
from nbaudit.analysis.models.steps import Step


def scaling(
    case: Case, trial: Trial, rescalings: list[Rescaling], root: Ancestor
) -> Iterator[Step]:
    arrived_so = {r.feature for r in rescalings if r.ancestor is root and r.unchanged}
    made_here = [r for r in rescalings if r.feature not in arrived_so and r.slope > 0]
    standard = {r.feature: r for r in made_here if _is_standard(r.slope * r.column + r.shift)}
    if standard:
        yield _rescale(case, trial, standard, "StandardScaler", r"\.std\(|zscore|scale\(")
    elif centred := {r.feature: r for r in made_here if _is_centred(case, r, root)}:
        yield _rescale(case, trial, centred, "RobustScaler", r"\.median\(|\.mean\(")
    elif re.search(r"max\(|ptp\(|minmax", case.code):
        unit = {r.feature: r for r in made_here if _spans_unit(r.slope * r.column + r.shift)}
        trained = trial.pool.features[list(unit)].take(trial.folds[0].train)
        # Dividing every column by one known maximum learns nothing.
        slopes = {r.feature: round(r.slope, 9) for r in made_here if not r.unchanged}
        fixed = len(slopes) > 1 and len(set(slopes.values())) == 1
        spans = (_spans_unit(column.to_numpy(dtype=float)) for _, column in trained.items())
        if len(unit) >= len(slopes) / 2 and not fixed and not all(spans):
            yield _rescale(case, trial, unit, "MinMaxScaler", r"max\(|ptp\(|minmax")


def _is_standard(values: np.ndarray) -> bool:
    values = values[~np.isnan(values)]
    # A column of a few values can have the training rows' very mean by chance.
    return (
        abs(values.mean()) < 1e-6
        and len(np.unique(values[:: len(values) // 500 + 1])) > 5
        and min(abs(values.std(ddof=n) - 1) for n in (0, 1)) < 1e-6
    )


def _is_centred(case: Case, found: Rescaling, root: Ancestor) -> bool:
    """Shifted by the mean of all rows, or scaled by their median and quartiles."""
    if (
        found.ancestor is not root
        or abs(found.shift) < 1e-6
        or len(np.unique(found.column[:200])) < 20
    ):
        return False
    values = found.slope * found.column + found.shift
    low, middle, high = np.nanquantile(values, [0.25, 0.5, 0.75])
    robust = abs(middle) < 1e-9 and abs(high - low - 1) < 1e-9 and "median" in case.code
    # Evenly spaced values are centred by a constant too.
    by_mean = abs(np.nanmean(values)) < 1e-9 < abs(middle) and ".mean(" in case.code
    return bool(robust or by_mean)


def _spans_unit(values: np.ndarray) -> bool:
    spans = abs(np.nanmin(values)) < 1e-9 and abs(np.nanmax(values) - 1) < 1e-9
    return bool(spans and ((values > 1e-9) & (values < 1 - 1e-9)).any())


def _rescale(
    case: Case, trial: Trial, found: dict[Any, Rescaling], scaler: str, pattern: str
) -> Step:
    # Scaling scaled values afresh gives what scaling the raw ones would.
    values = trial.pool.features[list(found)]
    return hand_step(case, trial, "scaling", pattern, f"preprocessing.{scaler}", {}, values, values)
