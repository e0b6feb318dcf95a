"""An interval for a number that was worked out by hand, such as a return from a win rate."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.effects.arithmetic import Arithmetic
from nbaudit.evidence.events import Site
from nbaudit.report import Estimate
from nbaudit.rules.wording import percent

MAX_TABLES = 12
Fits = Callable[[float], bool]


@dataclass(frozen=True)
class Derived:
    name: str
    estimate: Estimate
    site: Site | None
    # The rate that it follows from, if it does.
    rate: float | None = None


def derived_interval(case: Case, fits: Fits) -> Derived | None:
    """For the number that `fits`: a column's mean, or arithmetic on a rate."""
    for name, values, site in _columns(case):
        if fits(values.mean()):
            return Derived(name, _of_mean(name, values), site)
    return next((one for one in from_rates(case) if fits(one.estimate.value)), None)


@lru_cache(maxsize=1)
def from_rates(case: Case) -> list[Derived]:
    """Each printed number that rises or falls with a rate, and is not just that rate."""
    columns = _columns(case)
    found = [
        Derived(name, _of_mean(name, values), site, float((values == values.max()).mean()))
        for name, values, site in columns
        if values.min() < 0 < values.max() and np.isin(values, (values.min(), values.max())).all()
    ]
    arithmetic = Arithmetic(case)
    for name, values, _ in columns:
        if arithmetic.results and np.isin(values, (0, 1)).all():
            found += _worked_out(arithmetic, name, values)
    return [one for one in found if _is_printed(case, one.estimate.value)]


def _worked_out(arithmetic: Arithmetic, name: str, flags: Any) -> Iterator[Derived]:
    rate = flags.mean()
    for number in arithmetic.results:
        ends = arithmetic.moved(number, flags, _wilson(flags))
        is_the_rate = np.isclose(number.value, np.outer([rate, 1 - rate], [1, 100, len(flags)]))
        if ends and not is_the_rate.any():
            method = f"from the interval of the rate of {name}, {_rate_interval(flags)}"
            for scale in (1, 0.01) if abs(number.value) > 1 else (1,):
                low, high = sorted(end * scale for end in ends)
                own = Estimate(value=number.value * scale, low=low, high=high, method=method)
                yield Derived(str(number.name), own, number.site, rate)


def _is_printed(case: Case, value: float) -> bool:
    printed = [one.value for one in case.numbers if one.decimals is not None]
    return bool(np.isclose(np.c_[printed], [value, 100 * value], rtol=0.005, atol=0).any())


@lru_cache(maxsize=1)
def _columns(case: Case) -> list[tuple[str, Any, Site]]:
    found = []
    for event in sorted(case.variables.values(), key=lambda event: -event.number)[: 3 * MAX_TABLES]:
        snapshot = case.evidence[event["snapshot"]]
        for name, column in snapshot.frame.items() if snapshot.width <= 60 else ():
            values = column.dropna().to_numpy(float) if is_numeric(column) else np.empty(0)
            if len(values) >= 10 and np.ptp(values):
                found.append((name if isinstance(name, str) else event["name"], values, event.site))
    return found


def _wilson(flags: Any) -> Any:
    return proportion_confint(flags.sum(), len(flags), method="wilson")


def _rate_interval(flags: Any) -> str:
    return f"{' to '.join(map(percent, _wilson(flags)))} on {len(flags):,} rows"


def _of_mean(name: str, values: Any) -> Estimate:
    is_rate = np.isin(values, (0, 1)).all()
    low, high = _wilson(values) if is_rate else stats.ttest_1samp(values, 0).confidence_interval()
    method = f"as the mean of {len(values):,} values of {name}"
    return Estimate(value=values.mean(), low=low, high=high, method=method)
