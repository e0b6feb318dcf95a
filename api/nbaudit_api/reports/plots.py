"""Lays out a report's pictures. The templates draw them as inline SVG."""

from dataclasses import dataclass
from typing import Literal

from nbaudit.report import ClaimResult, Mark, MarksPicture, Picture, SeriesPicture
from nbaudit.rules.wording import number
from nbaudit_api.reports.scale import Scale, drawable, scale_over

MOST_TIME_LABELS = 4


@dataclass(frozen=True)
class RowPlot:
    """One labelled row for each value, over a shared axis."""

    kind: Literal["claim", "bars", "intervals"]
    title: str
    axis: str
    marks: list[Mark]
    reference: Mark | None
    scale: Scale
    # Whether its values are counts, which have no decimals.
    whole: bool

    def text(self, value: float) -> str:
        return f"{value:,.0f}" if self.whole and drawable(value) else number(value)


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    # Where its bar starts, on top of the series before it.
    base: float = 0


@dataclass(frozen=True)
class SeriesPlot:
    picture: SeriesPicture
    series: list[tuple[str, list[Point]]]
    x: Scale
    y: Scale
    # In the units of x; None for a plot of lines.
    bar_width: float | None = None


def claim_plot(claim: ClaimResult) -> RowPlot | None:
    stated = [("Claimed", claim.claimed), ("Re-run", claim.reproduced)]
    marks = [Mark(label=label, value=value) for label, value in stated if drawable(value)]
    if (sound := claim.corrected) and drawable(sound.value):
        marks.append(Mark(label="Corrected", value=sound.value, low=sound.low, high=sound.high))
    reference = None
    if drawable(claim.reference):
        # A difference of 0 and a ratio of 1 are no effect; anything else is a score to beat.
        label = "no effect" if claim.reference in (0, 1) else "baseline"
        reference = Mark(label=label, value=claim.reference)
    return _row_plot("claim", "", claim.quantity, marks, reference) if marks else None


def lay_out(picture: Picture) -> RowPlot | SeriesPlot:
    if isinstance(picture, MarksPicture):
        return _row_plot(
            picture.kind, picture.title, picture.axis, picture.marks, picture.reference
        )
    return _bars(picture) if picture.kind in ("timeline", "p_values") else _lines(picture)


def _row_plot(
    kind: Literal["claim", "bars", "intervals"],
    title: str,
    axis: str,
    marks: list[Mark],
    reference: Mark | None,
) -> RowPlot:
    reference = reference if reference and drawable(reference.value) else None
    values = [value for mark in marks for value in (mark.value, mark.low, mark.high)]
    values += [reference.value if reference else None, 0 if kind == "bars" else None]
    known = [value for value in values if drawable(value)]
    whole = all(value % 1 == 0 for value in known) and any(abs(value) > 1 for value in known)
    return RowPlot(kind, title, axis, marks, reference, scale_over(known, whole=whole), whole)


def _points(picture: SeriesPicture) -> list[tuple[str, list[Point]]]:
    return [
        (
            series.label,
            [
                Point(x, y)
                for x, y in zip(series.x, series.y, strict=False)
                if drawable(x) and drawable(y)
            ],
        )
        for series in picture.series
    ]


def _lines(picture: SeriesPicture) -> SeriesPlot:
    series = _points(picture)
    xs = [point.x for _, points in series for point in points]
    ys = [point.y for _, points in series for point in points]
    if picture.kind == "calibration":
        shared = scale_over([*xs, *ys, 0, 1])
        return SeriesPlot(picture, series, shared, shared)
    x = scale_over(xs, whole=True)
    return SeriesPlot(picture, series, x, scale_over([*ys, picture.reference]))


def _bars(picture: SeriesPicture) -> SeriesPlot:
    tops: dict[float, float] = {}
    series = []
    for label, points in _points(picture):
        stacked = [Point(p.x, tops.get(p.x, 0) + p.y, tops.get(p.x, 0)) for p in points]
        tops |= {point.x: point.y for point in stacked}
        series.append((label, stacked))
    y = scale_over([0, *tops.values(), picture.reference], whole=True)
    if picture.kind == "p_values":
        return SeriesPlot(picture, series, scale_over([0, 1]), y, 1 / max(len(tops), 1))
    bins = sorted(tops) or [0]
    edges = scale_over([bins[0] - 0.5, bins[-1] + 0.5])
    return SeriesPlot(picture, series, _time_scale(edges, bins, picture.x_labels), y, 1)


def _time_scale(edges: Scale, bins: list[float], labels: list[str]) -> Scale:
    named = list(zip(bins, labels, strict=False))
    if not named or bins[-1] + 0.5 == bins[-1]:
        return edges
    every = -(-len(named) // MOST_TIME_LABELS)
    return Scale(bins[0] - 0.5, bins[-1] + 0.5, named[every // 2 :: every])
