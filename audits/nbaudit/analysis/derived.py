"""An interval for a number that was worked out by hand, such as a return from a win rate."""

import ast
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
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
    estimate: Estimate
    site: Site | None


def derived_interval(case: Case, fits: Fits) -> Derived | None:
    """For the number that `fits`: a column's mean, or arithmetic on a rate."""
    columns = list(_columns(case))
    for name, values, site in columns:
        if fits(values.mean()):
            return Derived(_of_mean(name, values), site)
    flags = [(name, values) for name, values, _ in columns if np.isin(values, (0, 1)).all()]
    arithmetic = _Arithmetic(case)
    for number in case.numbers:
        scale = next((s for s in (1, 0.01) if number.name and fits(number.value * s)), None)
        for name, values in flags if scale and number.name else ():
            ends = arithmetic.ends(str(number.name), values)
            if ends and scale:
                method = f"from the interval of the rate of {name}, {_rate_interval(values)}"
                low, high = sorted(end * scale for end in ends)
                own = Estimate(value=number.value * scale, low=low, high=high, method=method)
                return Derived(own, number.site)
    return None


def _columns(case: Case) -> Iterator[tuple[str, Any, Site]]:
    latest = {event["name"]: event for event in case.evidence.of("variable")}
    for event in sorted(latest.values(), key=lambda event: -event.number)[: 3 * MAX_TABLES]:
        snapshot = case.evidence[event["snapshot"]]
        for name, column in snapshot.frame.items() if snapshot.width <= 60 else ():
            values = column.dropna().to_numpy(float) if is_numeric(column) else np.empty(0)
            if len(values) >= 10 and np.ptp(values):
                yield name if isinstance(name, str) else event["name"], values, event.site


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
