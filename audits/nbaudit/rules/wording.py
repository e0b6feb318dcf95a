"""How findings write numbers and names."""

import math
from collections.abc import Iterable

from nbaudit.report import Estimate


def number(value: float | None) -> str:
    """Three decimals for a score, fewer as the number grows."""
    if value is None or not math.isfinite(value):
        return "undefined"
    size = abs(value)
    if 0 < size < 0.001:
        return f"{value:.2g}"
    return f"{value:,.{3 if size < 10 else 2 if size < 100 else 1 if size < 1000 else 0}f}"


def percent(share: float) -> str:
    return f"{share:.1%}".replace(".0%", "%")


def interval(estimate: Estimate) -> str:
    if estimate.low is None or estimate.high is None:
        return number(estimate.value)
    return f"{number(estimate.value)} ({number(estimate.low)} to {number(estimate.high)})"


def code(name: object) -> str:
    return f"`{name}`"


def listed(items: Iterable[object], most: int = 4) -> str:
    names = [str(item) for item in items]
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
