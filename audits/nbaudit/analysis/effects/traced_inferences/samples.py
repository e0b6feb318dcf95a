"""Inferences from tests that were given samples: of one group, several, or pairs of values."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from nbaudit.analysis.arrays import as_floats
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.effects.traced_inferences.building import build
from nbaudit.analysis.effects.traced_inferences.placing import Place, Placer
from nbaudit.analysis.effects.traced_inferences.rows import grouping_of, row_fields
from nbaudit.evidence.events import Event
from nbaudit.evidence.snapshot import Snapshot
from nbaudit.refits.estimates import estimate

# A wider matrix is left to the claims, which can correlate any two of its columns themselves.
MAX_MATRIX_COLUMNS = 8


def from_samples(event: Event, case: Case, placer: Placer) -> list[Inference]:
    if None in event["samples"] or not event["samples"]:
        return []
    samples = [case.evidence[snapshot] for snapshot in event["samples"]]
    values = [as_floats(sample.column()) for sample in samples]
    if (
        any(sample.width != 1 for sample in samples)
        or min(np.isfinite(v).sum() for v in values) < 2
    ):
        return []
    places = placer.place(samples, event.number)
    names = [_name(*both, case) for both in zip(samples, places, strict=True)]
    if event["shape"] in ("one", "groups"):
        known = [np.isfinite(sample) for sample in values]
        values = [sample[rows] for sample, rows in zip(values, known, strict=True)]
        places = [_narrowed(place, rows) for place, rows in zip(places, known, strict=True)]
        return [(_groups if len(values) > 1 else _one)(event, values, places, names)]
    if len(values) != 2 or len(values[0]) != len(values[1]):
        return []
    if not any(places):
        places = [placer.whole(sample) for sample in samples]
    known_both = np.isfinite(values).all(axis=0)
    if known_both.sum() < 3:
        return []
    values = [sample[known_both] for sample in values]
    places = [_narrowed(place, known_both) for place in places]
    return [(_paired if event["shape"] == "paired" else _related)(event, values, places, names)]


def _name(sample: Snapshot, place: Place | None, case: Case) -> str | None:
    if place and isinstance(place.column, str):
        return place.column
    return sample.names[0] if sample.names else case.lineage.name(sample.id)


def _narrowed(place: Place | None, rows: Any) -> Place | None:
    return place and replace(place, positions=place.positions[rows])


def _one(event: Event, values: Any, places: list[Place | None], names: Any) -> Inference:
    outcome = pd.Series(values[0], name=names[0])
    rows = row_fields(places, [len(outcome)], names)
    return build(event, "mean", outcome.mean(), outcome=outcome, **rows)


def _paired(event: Event, values: Any, places: list[Place | None], names: Any) -> Inference:
    levels = grouping_of(places)[1] if names[0] == names[1] else list(map(str, names))
    name = names[0] if names[0] == names[1] else " - ".join(levels)
    change = pd.Series(values[0] - values[1], name=name)
    rows = row_fields(places[:1], [len(change)], names)
    return build(event, "paired", change.mean(), outcome=change, levels=tuple(levels), **rows)


def _groups(event: Event, values: Any, places: list[Place | None], names: Any) -> Inference:
    column, levels = grouping_of(places)
    shared = names[0] if len(set(names)) == 1 else None
    if column is None and len(set(names) - {None}) == len(names):
        levels = names
    sizes = [len(sample) for sample in values]
    outcome = pd.Series(np.concatenate(values), name=shared)
    fields = row_fields(places, sizes, [*names, column]) | {"outcome": outcome}
    if len(values) == 2:
        exposure = pd.Series(np.repeat([1.0, 0.0], sizes), name=column)
        gap = values[0].mean() - values[1].mean()
        return build(event, "difference", gap, exposure=exposure, levels=tuple(levels), **fields)
    exposure = pd.Series(np.repeat(levels, sizes), name=column)
    inference = build(event, "association", None, exposure=exposure, **fields)
    inference.value = estimate(inference).value
    return inference


def _related(event: Event, values: Any, places: list[Place | None], names: Any) -> Inference:
    exposure, outcome = pd.Series(values[0], name=names[0]), pd.Series(values[1], name=names[1])
    rows = row_fields([places[1] or places[0]], [len(outcome)], names)
    fields = {"outcome": outcome, "exposure": exposure, **rows}
    if event["shape"] == "correlation":
        return build(event, "correlation", event["statistic"], statistic=None, **fields)
    slope = stats.linregress(*values).slope if np.ptp(values[0]) else None
    return build(event, "slope", slope, **fields)


def from_matrix(event: Event, placer: Placer) -> Iterator[Inference]:
    """One correlation for each pair of a small frame's columns."""
    names = event["columns"]
    if event["table"] is None or len(names) > MAX_MATRIX_COLUMNS:
        return
    table = placer.table(event["table"])
    if not set(names) <= table.numbers.keys():
        return
    for (first, x), (second, y) in itertools.combinations(enumerate(names), 2):
        known = np.flatnonzero(np.isfinite(table.numbers[x] + table.numbers[y]))
        if len(known) >= 3:
            yield build(
                event,
                "correlation",
                event["values"][first][second],
                f"{first}.{second}",
                exposure=pd.Series(table.numbers[x][known], name=x),
                outcome=pd.Series(table.numbers[y][known], name=y),
                ranked="Pearson" not in event["method"],
                incidental=True,
                **row_fields([Place(table, known)], [len(known)], [x, y]),
            )
