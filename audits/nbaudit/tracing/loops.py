"""Keeps a loop of thousands of tests cheap to trace, and tells a search from a simulation."""

import re
from array import array
from dataclasses import dataclass, field
from functools import cached_property
from types import CodeType

from nbaudit.evidence.events import Site

# A loop's first few calls show which variables it reads. Looking again each time would be slow.
CALLS_WITH_VARIABLES = 3
SIGNIFICANT = 0.05
WINNERS_IN_DETAIL = 15
DRAWING = re.compile(
    r"binomial|choices?|exponential|gauss|integers|(?:\w+_|log)?normal|permut(?:ation|ed)|poisson"
    r"|rand(?:int|n|om)?|resample|rvs|sample|shuffle|uniform"
)


@dataclass(slots=True)
class Loop:
    """The calls that one line makes to one function, during one statement."""

    site: Site
    count: int = 0
    # Set by an observer once the rest of the calls can tell it nothing.
    ignored: bool = False
    # Tail areas, which are written together once the statement ends.
    areas: "array[float]" = field(default_factory=lambda: array("d"))
    # The names that the last regression gave to its terms.
    terms: list[str] = field(default_factory=list)


class Statement:
    """The top-level statement under way. `codes` are its own and those of the functions it uses."""

    def __init__(self, codes: list[CodeType]) -> None:
        self.names = frozenset(name for code in codes for name in code.co_names)
        # By function, cell and line.
        self.loops: dict[tuple[str, int, int], Loop] = {}
        self._winners: list[float] = []

    @cached_property
    def draws(self) -> bool:
        return any(map(DRAWING.fullmatch, self.names))

    def wins(self, p_value: float) -> bool:
        """A claim may rest on one of a loop's first significant tests, or on its best so far."""
        if not p_value < SIGNIFICANT:
            return False
        if len(self._winners) >= WINNERS_IN_DETAIL and p_value >= min(self._winners):
            return False
        self._winners.append(p_value)
        return True
