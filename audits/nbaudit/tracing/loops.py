"""Keeps a loop of thousands of tests cheap to trace, and tells a search from a simulation."""

import re
from functools import lru_cache
from types import CodeType
from typing import Any
from weakref import WeakKeyDictionary

from nbaudit.tracing.hooks import Call
from nbaudit.tracing.variables import Variables

# A loop's first few calls show which variables it reads. Looking again each time would be slow.
CALLS_WITH_VARIABLES = 3
WINNERS_IN_DETAIL = 15
DRAWING = re.compile(
    r"binomial|choices?|exponential|gauss|integers|(?:\w+_|log)?normal|permut(?:ation|ed)|poisson"
    r"|rand(?:int|n|om)?|resample|rvs|sample|shuffle|uniform"
)
_winners: WeakKeyDictionary[Any, list[float]] = WeakKeyDictionary()


def names_in_statement(call: Call) -> frozenset[str]:
    """The names in the top-level statement under way and in the functions that it uses."""
    return _names_reached(call.recorder.variables, call.frames[-1].f_code)


@lru_cache(maxsize=1)
def _names_reached(variables: Variables, code: CodeType) -> frozenset[str]:
    return frozenset(name for part in variables.reachable(code, set()) for name in part.co_names)


def draws(call: Call) -> bool:
    return _any_draws(names_in_statement(call))


@lru_cache(maxsize=8)
def _any_draws(names: frozenset[str]) -> bool:
    return any(map(DRAWING.fullmatch, names))


def worth_detail(call: Call, p_value: float) -> bool:
    """A claim may rest on any of a loop's first tests, or on one of its winners."""
    if call.detailed:
        return True
    if not p_value < 0.05:
        return False
    winners = _winners.setdefault(call.frames[-1].f_code, [])
    if len(winners) >= WINNERS_IN_DETAIL and p_value >= min(winners):
        return False
    winners.append(p_value)
    return True


def snapshot(call: Call, value: Any) -> int | None:
    if call.count <= CALLS_WITH_VARIABLES:
        return call.snapshot(value)
    return call.recorder.snapshot(value, call.site, [])
