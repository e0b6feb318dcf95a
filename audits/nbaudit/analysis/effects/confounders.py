"""Searches a table for the columns that account for an association."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from nbaudit.analysis.arrays import spread_out
from nbaudit.analysis.audited import exposure_name
from nbaudit.analysis.columns import is_numeric, named_like_identifier
from nbaudit.analysis.effects.column_timing import ColumnTiming
from nbaudit.analysis.effects.inference import Inference
from nbaudit.options import AuditOptions
from nbaudit.refits.effects import on_rows
from nbaudit.refits.regressions import centred, codes_of, partial_out, strata_of

# Shared among all the columns that are tried.
FALSE_ALARMS = 0.05
MAX_ROWS = 40_000
MAX_COLUMNS = 150
FEW_VALUES = 8
# With less of its variance left than this, the exposure or outcome is the column over again.
MIN_EXPOSURE_LEFT = 0.03
MIN_OUTCOME_LEFT = 0.2


@dataclass(frozen=True)
class Confounder:
    column: pd.Series
    # Adjusted for as groups, and not as a quantity.
    grouped: bool
    # The adjusted effect over the pooled one.
    share_left: float
    # Why the exposure cannot have caused it, or "" if it could have.
    background: str


def find_confounders(inference: Inference, options: AuditOptions) -> tuple[list[Confounder], int]:
    """The columns that reverse or halve the effect, strongest first, and how many were tried."""
    rows = len(inference.outcome)
    sample = inference if rows <= MAX_ROWS else on_rows(inference, spread_out(rows, MAX_ROWS))
    timing, screen = ColumnTiming(sample.context, options), _Screen(sample)
    candidates = list(_candidates(sample, timing))
    critical = stats.norm.isf(FALSE_ALARMS / 2 / max(len(candidates), 1))
    found = []
    for column, grouped in candidates:
        share = screen.share_left(column, grouped, critical)
        if share is not None and share < 0.5:
            whole = timing.as_quantity(inference.context[column.name], grouped)
            found.append(Confounder(whole, grouped, share, timing.why_background(column.name)))
    return sorted(found, key=lambda one: round(one.share_left, 6)), len(candidates)


def _candidates(inference: Inference, timing: ColumnTiming) -> Iterator[tuple[pd.Series, bool]]:
    context = inference.context
    used = {inference.outcome.name, exposure_name(inference), *inference.covariates}
    for name in [name for name in context if name not in used][:MAX_COLUMNS]:
        column = context[name]
        levels = column.nunique()
        if levels < 2 or column.isna().mean() > 0.5:
            continue
        repeats = levels <= len(column) / 2
        if name in timing.units or (levels <= FEW_VALUES and repeats):
            yield column, True
        elif name == timing.time_name:
            yield timing.as_quantity(column, False), False
        elif is_numeric(column) and not named_like_identifier(name):
            yield column, False
        elif levels <= len(column) / 4 and column.dtype.kind != "M":
            yield column, True


class _Screen:
    """Least squares with one more column, and a test of whether it truly moves the effect."""

    def __init__(self, inference: Inference) -> None:
        assert inference.exposure is not None
        pair = [inference.exposure, inference.outcome]
        if inference.ranked and inference.kind == "correlation":
            pair = [column.rank() for column in pair]
        self._pair = np.column_stack(pair).astype(float)
        self._inference = inference
        self._strata = strata_of(inference)
        design = inference.design
        self._design = self._pair[:, :0] if design is None else design.to_numpy(float)

    @cached_property
    def _net(self) -> Any:
        return partial_out(self._pair, self._design, self._strata)

    def share_left(self, column: pd.Series, grouped: bool, critical: float) -> float | None:
        """None if the change could be chance, or the column restates either side."""
        if grouped:
            codes = codes_of(column)
            if self._inference.strata is not None:
                codes = np.unique(codes * len(codes) + self._strata, return_inverse=True)[1]
            net = partial_out(self._pair, self._design, codes)
        else:
            values = column.to_numpy(float, na_value=np.nan)
            known = np.isfinite(values)
            filled = np.where(known, values, values[known].mean())
            terms = np.column_stack([self._design, filled, *([] if known.all() else [known])])
            net = partial_out(self._pair, terms, self._strata)
        if not self._net[:, 0].any() or net[:, 0].var() < MIN_EXPOSURE_LEFT * self._net[:, 0].var():
            return None
        (pooled, pulls), (adjusted, new_pulls) = _slope(self._net), _slope(net)
        if not pooled or adjusted / pooled >= 0.5:
            return None
        change = pulls - new_pulls
        if self._inference.clusters is not None:
            change = np.bincount(codes_of(self._inference.clusters), change)
        if abs(pooled - adjusted) < critical * np.linalg.norm(change):
            return None
        reverses = -adjusted * np.sign(pooled) > critical * np.linalg.norm(new_pulls)
        return None if self._restates(column, grouped, reverses) else float(adjusted / pooled)

    def _restates(self, column: pd.Series, grouped: bool, reverses: bool) -> bool:
        exposure, outcome = self._pair.T
        if not grouped:
            ranks = pd.DataFrame(self._pair).corrwith(column.astype(float), method="spearman")
            return bool(ranks.abs().max() > 0.98)
        codes = codes_of(column)
        # Clusters can lie apart, but bands of the exposure would not turn its effect around.
        if _in_bands(outcome, codes) or (_in_bands(exposure, codes) and not reverses):
            return True
        return (
            self._inference.is_rate
            and centred(outcome, codes).var() < MIN_OUTCOME_LEFT * outcome.var()
            and codes.max() < FEW_VALUES
        )


def _slope(net: Any) -> tuple[float, Any]:
    """The slope of the second column on the first, and each row's pull on it."""
    exposure, outcome = net.T
    slope = exposure @ outcome / (exposure @ exposure)
    return slope, exposure * (outcome - slope * exposure) / (exposure @ exposure)


def _in_bands(values: Any, codes: Any) -> bool:
    ends = pd.Series(values).groupby(codes).agg(["min", "max"]).sort_values(["min", "max"])
    return bool((ends["min"].to_numpy()[1:] >= ends["max"].to_numpy()[:-1]).all())
