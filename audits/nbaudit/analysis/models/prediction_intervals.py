"""Finds the prediction intervals that a notebook put around a regression's predictions."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import stats

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.numbers import Number
from nbaudit.evidence.events import Site

_STATED = re.compile(r"\b(50|68|80|90|95|99)\s?(?:%|percent)", re.IGNORECASE)
_IN_CODE = {
    0.95: r"1\.96|0?\.025|\b2\.5\b|alpha\s*=\s*0?\.05",
    0.9: r"1\.64|0?\.05,\s*0?\.95|\b5,\s*95\b",
    0.8: r"1\.28|0?\.1,\s*0?\.9\b",
}


@dataclass(eq=False)
class Bounds:
    low: np.ndarray
    high: np.ndarray
    site: Site

    def covers(self, outcome: np.ndarray) -> np.ndarray:
        return np.asarray((self.low <= outcome) & (outcome <= self.high))


def stated_rate(case: Case, text: str) -> float | None:
    """The coverage that the text or the code promises."""
    near_interval = (
        part
        for part in re.split(r"[.\n]\s", f"{text}\n{case.code}")
        if re.search(r"interval|band|cover", part, re.I)
    )
    for part in near_interval:
        if stated := _STATED.search(part):
            return int(stated[1]) / 100
    return next((rate for rate, pattern in _IN_CODE.items() if re.search(pattern, case.code)), None)


def find_bounds(
    case: Case, predictions: np.ndarray, outcome: np.ndarray, rate: float
) -> Bounds | None:
    """The notebook's interval: one whose coverage it shows, and of those the nearest to `rate`."""

    def is_shown(bounds: Bounds, digits: int) -> bool:
        share = bounds.covers(outcome).mean()
        return 0 < share < 1 and case.shown(share, digits, bounds.site.cell) is not None

    error = float(np.std(outcome - predictions))
    held = {n.value: n for n in case.numbers if n.name and 0.05 * error < abs(n.value) < 6 * error}
    stored = list(_from_columns(case, predictions, error))
    # The fewer the ways in which a number could match by chance, the fewer digits it needs.
    found = (
        [one for one in stored if is_shown(one, 2)]
        or stored
        or [one for one in _from_quantiles(predictions, list(held.values())) if is_shown(one, 2)]
        or [
            one
            for one in _from_width(predictions, list(held.values())[-40:], rate)
            if is_shown(one, 3)
        ]
    )
    return min(found, key=lambda one: abs(one.covers(outcome).mean() - rate), default=None)


def _from_columns(case: Case, predictions: np.ndarray, error: float) -> Iterator[Bounds]:
    sides: dict[bool, dict[int, tuple[np.ndarray, Site]]] = {True: {}, False: {}}
    for event in case.evidence.of("variable"):
        snapshot = case.evidence[event["snapshot"]]
        for position, key in enumerate(
            snapshot.column_keys if snapshot.rows == len(predictions) else ()
        ):
            column = snapshot.column(position)
            if is_numeric(column) and column.dtype.kind == "f":
                values = column.to_numpy()
                above = (values > predictions).mean()
                if (
                    not 0.15 < above < 0.85
                    and 1e-6 < np.median(np.abs(values - predictions)) / error < 8
                    and np.corrcoef(values, predictions)[0, 1] > 0.7
                ):
                    sides[bool(above > 0.5)].setdefault(key, (values, event.site))
    # The two ends of one interval are made one after the other.
    for (low, site), (high, _) in zip(sides[False].values(), sides[True].values(), strict=False):
        yield Bounds(low, high, site)


def _from_quantiles(predictions: np.ndarray, held: list[Number]) -> Iterator[Bounds]:
    """Bounds that were never stored: the predictions plus two quantiles of the errors."""
    for first, second in itertools.pairwise(held):
        if first.value < 0 < second.value:
            yield Bounds(predictions + first.value, predictions + second.value, first.site)


def _from_width(predictions: np.ndarray, held: list[Number], rate: float) -> Iterator[Bounds]:
    """The predictions plus and minus a half-width, or so many standard deviations."""
    for one, multiple in itertools.product(held, (1, round(stats.norm.ppf((1 + rate) / 2), 2), 2)):
        if one.value > 0:
            margin = multiple * one.value
            yield Bounds(predictions - margin, predictions + margin, one.site)
