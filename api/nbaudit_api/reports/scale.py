"""Places numbers along an axis as percentages, so a plot fits any width with its text unscaled."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeGuard

TICKS = 5
LARGEST = 1e100


def drawable(value: float | None) -> TypeGuard[float]:
    return value is not None and abs(value) < LARGEST


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ticks: list[tuple[float, str]]

    def at(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 100. One beyond it stops at its end."""
        share = (value - self.low) / (self.high - self.low)
        return round(100 * min(1.0, max(0.0, share)), 2)


def scale_over(values: Iterable[float | None], *, whole: bool = False) -> Scale:
    """An axis with round ends that covers the values. With `whole`, its ticks are integers."""
    known = [value for value in values if drawable(value)] or [0.0, 1.0]
    low, high = min(known), max(known)
    if math.isclose(low, high, rel_tol=1e-6, abs_tol=1 / LARGEST):
        margin = abs(low) / 10 if abs(low) > 1 / LARGEST else 1
        low, high = low - margin, high + margin
    step = max(_round_step((high - low) / TICKS), whole)
    first, last = math.floor(round(low / step, 9)), math.ceil(round(high / step, 9))
    ticks = [(n * step, _tick_text(n * step, step)) for n in range(first, last + 1)]
    return Scale(first * step, max(last, first + 1) * step, ticks)


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= least)


def _tick_text(value: float, step: float) -> str:
    if not 1e-4 <= step < 1e6:
        return f"{value:.4g}"
    return f"{value:,.{max(0, -math.floor(math.log10(step)))}f}"
