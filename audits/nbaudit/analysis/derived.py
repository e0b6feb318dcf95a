"""An interval for a number that was worked out by hand, such as a return from a win rate."""

import ast
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.searches import syntax_nodes
from nbaudit.evidence.events import Site
from nbaudit.report import Estimate
from nbaudit.rules.wording import percent

MAX_TABLES = 12
MAX_DEPTH = 8
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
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
    arithmetic = _Arithmetic(case)
    for name, values, _ in columns:
        if arithmetic.results and np.isin(values, (0, 1)).all():
            found += _worked_out(case, arithmetic, name, values)
    return [one for one in found if _is_printed(case, one.estimate.value)]


def _worked_out(case: Case, arithmetic: "_Arithmetic", name: str, flags: Any) -> Iterator[Derived]:
    rate = flags.mean()
    for number in arithmetic.results:
        ends = arithmetic.ends(str(number.name), flags)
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
    latest = {event["name"]: event for event in case.evidence.of("variable")}
    for event in sorted(latest.values(), key=lambda event: -event.number)[: 3 * MAX_TABLES]:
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


class _Arithmetic:
    """Works a variable out again from the notebook's assignments, with a rate moved."""

    def __init__(self, case: Case) -> None:
        self._values = {number.name: number.value for number in case.numbers if number.name}
        variables = case.evidence.of("variable")
        self._rows = {one["name"]: case.evidence[one["snapshot"]].rows for one in variables}
        self._assigned = {
            node.targets[0].id: node.value
            for node in syntax_nodes(case)
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
        }
        latest = {number.name: number for number in case.numbers if number.name}
        self.results = [
            number
            for name, number in latest.items()
            if isinstance(self._assigned.get(name), ast.BinOp)
        ]

    def ends(self, name: str, flags: Any) -> list[float]:
        rows, rate = len(flags), flags.mean()
        ends = []
        for moved in _wilson(flags):
            counts = {rate * rows: moved * rows, (1 - rate) * rows: (1 - moved) * rows}
            swaps = {round(old, 6): new for old, new in ({rate: moved} | counts).items()}
            ends.append(self._value(ast.Name(name), swaps, MAX_DEPTH))
        return ends if pd.notna(ends).all() and ends[0] != ends[1] else []

    def _value(self, node: ast.AST, swaps: dict[float, float], depth: int) -> float:
        match node:
            case ast.Constant(value=int() | float() as value):
                return value
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return -self._value(operand, swaps, depth)
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                sides = [np.float64(self._value(side, swaps, depth)) for side in (left, right)]
                return _OPERATORS[type(op)](*sides)
            case ast.Call(func=ast.Name(id="len"), args=[ast.Name(id=name)]):
                return self._rows.get(name, np.nan)
            case ast.Name(id=name):
                held = self._values.get(name, np.nan)
                is_worked_out = depth and isinstance(self._assigned.get(name), ast.BinOp)
                again = (
                    self._value(self._assigned[name], swaps, depth - 1) if is_worked_out else np.nan
                )
                return again if np.isfinite(again) else swaps.get(round(held, 6), held)
        return np.nan
