"""The ways in which a quoted number can express one effect: a gap, a ratio, a correlation."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from nbaudit.analysis.effects.inference import Family, Inference
from nbaudit.claims.english.figure import Figure
from nbaudit.claims.meaning import Reading
from nbaudit.refits.effects import standardised


@dataclass(frozen=True)
class View:
    quantity: str
    # From the analysis's own value to the claim's terms.
    convert: Callable[[float], float]
    claimed: Figure | None

    def fits(self, value: float, slack: float = 0.0) -> bool:
        """`slack` is in the analysis's own terms."""
        seen = self.convert(value)
        spread = abs(self.convert(value + slack) - seen)
        return self.claimed is not None and self.claimed.fits(seen, spread)


def best_view(reading: Reading, inference: Inference, sign: int) -> View:
    """The first view in which the claimed number is right, or else the most natural one."""
    views = list(_views(reading, inference, sign))
    value = inference.value
    return next((view for view in views if value is not None and view.fits(value)), views[0])


def group_values(inference: Inference, sign: int) -> tuple[float, float] | None:
    """Each side's own mean or rate, in the claim's order."""
    if inference.kind == "paired" and set(inference.levels) <= set(inference.context.columns):
        first, second = (inference.context[name].astype(float).mean() for name in inference.levels)
    elif inference.levels and inference.exposure is not None:
        sides = (inference.outcome[inference.exposure == side] for side in (1, 0))
        first, second = (side.median() if inference.median else side.mean() for side in sides)
    else:
        return None
    return (float(first), float(second)) if sign >= 0 else (float(second), float(first))


def _views(reading: Reading, inference: Inference, sign: int) -> Iterator[View]:
    figure = reading.figure and reading.figure.in_units_of((inference.value or 0) * reading.per)
    own = View(_quantity(inference, sign), lambda value: sign * value, _signed(figure, reading))
    if inference.kind in ("mean", "proportion", "count") or reading.kind in ("mean", "proportion"):
        yield from _level_views(figure, inference, sign)
        return
    if figure is None:
        yield View(own.quantity, own.convert, _gap(reading))
        return
    sides = group_values(inference, sign)
    in_percent = figure.scale in ("percent", "points")
    if figure.scale in ("r", "d") and (scaled := _standard_view(own, inference, figure)):
        yield scaled
    if inference.link != "identity" and figure.scale != "plain":
        yield from _exponential_views(reading, figure, inference.link, sign)
    if sides and sides[1] and figure.scale in ("ratio", "odds ratio"):
        yield _ratio_view(reading, figure, sides[1], sign)
    if sides and sides[1] and figure.scale == "percent" and not inference.is_rate:
        yield _relative_view(own, sides[1])
    if reading.per != 1 and not inference.levels:
        yield View(
            f"{own.quantity} for {reading.per:g}", lambda v: sign * v * reading.per, own.claimed
        )
    yield own
    if in_percent and not inference.is_rate:
        yield View(own.quantity, lambda value: sign * value * reading.per / 100, own.claimed)
    if figure.scale == "plain" and inference.is_rate and inference.link == "identity":
        yield View(f"{own.quantity}, in points", lambda value: sign * value * 100, own.claimed)
    if sides and sides[1] and figure.scale == "percent":
        yield _relative_view(own, sides[1])
    if sides and figure.scale in ("plain", "percent"):
        # "Men are admitted more often, at 44%" quotes one side, not the gap.
        yield View("the first group's value", lambda value: sides[1] + sign * value, figure)


def _quantity(inference: Inference, sign: int) -> str:
    if not inference.levels:
        return inference.quantity
    first, second = inference.levels[:: -1 if sign < 0 else 1]
    if inference.kind == "paired":
        return f"mean difference ({first} minus {second})"
    name = None if inference.exposure is None else inference.exposure.name
    is_code = first.lower() in ("0", "1", "true", "false", "yes", "no")
    column = f"{name} " if name and is_code and inference.kind == "difference" else ""
    return f"{inference.quantity.partition(' (')[0]} ({column}{first} minus {second})"


def _signed(figure: Figure | None, reading: Reading) -> Figure | None:
    """ "Lower by 2" claims -2, and "lower by over 2" claims less than -2."""
    if figure is None or reading.direction != "lower" or figure.value < 0:
        return figure
    flipped = figure.bound.translate(str.maketrans("<>", "><"))
    return figure.model_copy(update={"value": -figure.value, "bound": flipped})


def _gap(reading: Reading) -> Figure | None:
    if len(reading.group_figures) != 2:
        return None
    first, second = reading.group_figures
    gap = float(f"{first.value - second.value:.12g}")
    rough = first.rough or second.rough
    return Figure(value=gap, unit=first.unit + second.unit, scale=first.scale, rough=rough)


def _level_views(figure: Figure | None, inference: Inference, sign: int) -> Iterator[View]:
    if sign < 0 and inference.is_rate:
        yield View(f"1 minus the {inference.quantity}", lambda value: 1 - value, figure)
        return
    yield View(inference.quantity, lambda value: value, figure)
    if isinstance(inference, Family):
        for method in ("fdr_bh", "holm", "bonferroni"):
            survivors = partial(min, float(inference.survivors(method)))
            yield View("number of tests that survive a correction", survivors, figure)
    if figure and figure.scale == "percent" and not inference.is_rate:
        yield View(inference.quantity, lambda value: value / 100, figure)


def _standard_view(own: View, inference: Inference, figure: Figure) -> View | None:
    if inference.kind == "correlation" or not inference.value:
        return None
    if figure.scale == "r" and inference.exposure is not None and inference.kind != "association":
        size = inference.value * inference.exposure.std() / inference.outcome.std()
    elif effect := standardised(inference):
        size = effect.value
    else:
        return None
    factor = size / inference.value
    name = "correlation" if figure.scale == "r" else "Cohen's d"
    return View(name, lambda value: own.convert(value) * factor, own.claimed)


def _as_multiple(figure: Figure, reading: Reading) -> Figure:
    """ "Three times lower" claims a third."""
    if reading.direction == "lower" and figure.value > 1:
        inverse = 1 / figure.value
        return Figure(value=inverse, unit=figure.unit * inverse**2, rough=figure.rough)
    return figure


def _ratio_view(reading: Reading, figure: Figure, base: float, sign: int) -> View:
    claimed = _as_multiple(figure, reading)
    if figure.scale == "odds ratio" and 0 < base < 1:
        return View("odds ratio", lambda value: _odds(base + sign * value) / _odds(base), claimed)
    return View("ratio of the groups", lambda value: (base + sign * value) / base, claimed)


def _odds(rate: float) -> float:
    rate = min(max(rate, 1e-9), 1 - 1e-9)
    return rate / (1 - rate)


def _relative_view(own: View, base: float) -> View:
    return View("relative difference", lambda value: own.convert(value) / abs(base), own.claimed)


def _exponential_views(reading: Reading, figure: Figure, link: str, sign: int) -> Iterator[View]:
    def multiple(value: float) -> float:
        return math.exp(min(sign * value * reading.per, 700))

    if figure.scale == "percent":
        yield View("relative change", lambda value: multiple(value) - 1, _signed(figure, reading))
    else:
        yield View(
            "rate ratio" if link == "log" else "odds ratio", multiple, _as_multiple(figure, reading)
        )
